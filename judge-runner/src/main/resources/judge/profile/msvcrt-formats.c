/* Linked into a solution for a judge that runs on Windows, whose printf and scanf know the size
   prefixes I64 and I32. Each function here translates its format and calls the system's own.
   This file is compiled as C and as C++, in any standard. */
#ifndef _WIN32
#undef _FORTIFY_SOURCE
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns a copy to be freed, or NULL if the format needs no change. */
static char *translate(const char *format) {
  char *copy, *to;
  if (!strchr(format, 'I')) return NULL;
  copy = to = (char *)malloc(strlen(format) + 1);
  if (!copy) return NULL;
  while (*format) {
    if ((*to++ = *format++) != '%') continue;
    while (*format && strchr("-+ #.*0123456789", *format)) *to++ = *format++;
    if (!strncmp(format, "I64", 3)) {
      *to++ = 'l';
      *to++ = 'l';
      format += 3;
    } else if (!strncmp(format, "I32", 3)) {
      format += 3;
    } else if (*format == '%') {
      *to++ = *format++;
    }
  }
  *to = 0;
  return copy;
}

#define FORWARD(call) \
  char *copy = translate(format); \
  const char *translated = copy ? copy : format; \
  int result; \
  va_list rest; \
  va_start(rest, format); \
  result = call; \
  va_end(rest); \
  free(copy); \
  return result

/* The brackets keep a library's macro of the same name from being expanded. */
int (printf)(const char *format, ...) { FORWARD(vfprintf(stdout, translated, rest)); }
int (fprintf)(FILE *file, const char *format, ...) { FORWARD(vfprintf(file, translated, rest)); }
int (sprintf)(char *text, const char *format, ...) { FORWARD(vsprintf(text, translated, rest)); }
int (snprintf)(char *text, size_t size, const char *format, ...) {
  FORWARD(vsnprintf(text, size, translated, rest));
}
int (scanf)(const char *format, ...) { FORWARD(vfscanf(stdin, translated, rest)); }
int (fscanf)(FILE *file, const char *format, ...) { FORWARD(vfscanf(file, translated, rest)); }
int (sscanf)(const char *text, const char *format, ...) { FORWARD(vsscanf(text, translated, rest)); }
#endif
