/* A Windows program that does what its input says, then prints "ok". Every act ends by itself. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* Starts a copy of this program that sleeps with the named file open, and waits until it does. */
static void leave_child(const char *file) {
  char line[2 * MAX_PATH];
  STARTUPINFOA startup = {sizeof startup};
  PROCESS_INFORMATION child;
  snprintf(line, sizeof line, "\"%s\" --hold %s", _pgmptr, file);
  CreateProcessA(NULL, line, NULL, NULL, TRUE, CREATE_NEW_PROCESS_GROUP, NULL, NULL, &startup, &child);
  for (int i = 0; i < 6000 && GetFileAttributesA(file) == INVALID_FILE_ATTRIBUTES; i++) {
    Sleep(10);
  }
}

int main(int count, char **arguments) {
  char act[32];
  int n = 0;
  if (count == 3 && strcmp(arguments[1], "--hold") == 0) {
    /* The system deletes the file when this process ends. */
    CreateFileA(arguments[2], GENERIC_WRITE, 7, NULL, CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    Sleep(300000);
    return 0;
  }
  if (scanf("%31s %d", act, &n) < 1) {
    return 9;
  }
#define ACT(name) (strcmp(act, name) == 0)
  if (ACT("burn")) {
    for (DWORD start = GetTickCount(); GetTickCount() - start < 1000u * n;) {
    }
  } else if (ACT("touch")) {
    memset(malloc(n << 20), 1, n << 20);
    Sleep(20000);
  } else if (ACT("overflow")) {
    /* After a real one, Wine 8 has no stack left to raise this, and exits with 0. */
    RaiseException(EXCEPTION_STACK_OVERFLOW, 0, 0, NULL);
  } else if (ACT("null")) {
    *(volatile int *)(size_t)n = 1;
  } else if (ACT("divide")) {
    n = count / n;
  } else if (ACT("flood")) {
    for (int i = 0; i < n << 17; i++) {
      fputs("1234567\n", stdout);
    }
  } else if (ACT("child")) {
    leave_child("held");
    Sleep(1000 * n);
  } else if (ACT("check")) {
    puts(GetFileAttributesA("held") == INVALID_FILE_ATTRIBUTES ? "ended" : "alive");
  } else if (ACT("arguments")) {
    for (int i = 1; i < count; i++) {
      printf("[%s]\n", arguments[i]);
    }
  }
  puts("ok");
  return ACT("exit") ? n : 0;
}
