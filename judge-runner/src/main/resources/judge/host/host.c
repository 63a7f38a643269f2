/*
 * The host for C and C++; Host.java describes the protocol.
 *
 * This library is preloaded into the program's own binary, and takes the place of the C library's
 * start-up function. By then the shared libraries are loaded, but none of the program's code has
 * run. Each request is served by a fork that goes on from that point with its own arguments.
 * The host never calls malloc or stdio, so that each fork finds them as a new process would.
 */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REQUESTS = 3, REPLIES = 4, LIBRARY = 5 };
enum { EXITED, CRASHED, FLOODED, LEFT_RUNNING };
enum { MAX_ARGUMENT_BYTES = 4096, REPLY_FIELDS = 7 };

typedef int start_function(void *, int, char **, void *, void *, void *, void *);

/* Each of these is null where the libraries lack it. _Fork skips locks that one thread does not need. */
extern pid_t _Fork(void) __attribute__((weak));
extern void construct_ios_init(void *) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void destroy_ios_init(void *) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));

static struct link_map *program_map;
static char argument_text[MAX_ARGUMENT_BYTES];
static char *arguments[MAX_ARGUMENT_BYTES + 2];
static char buffer[1 << 16];

/* A short read means that the judge has gone. */
static void receive(void *into, size_t size) {
  for (char *at = into; size > 0;) {
    ssize_t count = read(REQUESTS, at, size);
    if (count <= 0) _exit(0);
    at += count;
    size -= count;
  }
}

static void transmit(const char *from, size_t size) {
  if (write(REPLIES, from, size) != (ssize_t)size) _exit(1);
}

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

/* Returns the count of arguments, the program's name among them. */
static int receive_arguments(size_t size) {
  int count = 1;
  if (size > sizeof argument_text) _exit(1);
  receive(argument_text, size);
  for (char *word = argument_text; word < argument_text + size; word += strlen(word) + 1) {
    arguments[count++] = word;
  }
  arguments[count] = NULL;
  return count;
}

static void receive_input(size_t size) {
  for (size_t done = 0; done < size;) {
    size_t count = smaller(size - done, sizeof buffer);
    receive(buffer, count);
    if (pwrite(STDIN_FILENO, buffer, count, done) != (ssize_t)count) _exit(1);
    done += count;
  }
  if (ftruncate(STDIN_FILENO, size) || lseek(STDIN_FILENO, 0, SEEK_SET)) _exit(1);
}

/* Moves a stream's content into the buffer, which is sent whenever it is full. */
static size_t append(size_t used, int stream, size_t size) {
  for (size_t done = 0; done < size;) {
    if (used == sizeof buffer) {
      transmit(buffer, used);
      used = 0;
    }
    ssize_t count = pread(stream, buffer + used, smaller(size - done, sizeof buffer - used), done);
    if (count <= 0) _exit(1);
    used += count;
    done += count;
  }
  if (size > 0 && (ftruncate(stream, 0) || lseek(stream, 0, SEEK_SET))) _exit(1);
  return used;
}

static uint32_t microseconds(struct timeval time) { return time.tv_sec * 1000000 + time.tv_usec; }

static void reply(int status, const struct rusage *usage, size_t max_output) {
  size_t output = lseek(STDOUT_FILENO, 0, SEEK_END);
  size_t errors = lseek(STDERR_FILENO, 0, SEEK_END);
  int ending = WIFSIGNALED(status) ? CRASHED : EXITED;
  if (output + errors > max_output) {
    ending = FLOODED;
    output = errors = 0;
  } else if (waitpid(-1, NULL, WNOHANG) >= 0) {
    ending = LEFT_RUNNING;
  }
  uint32_t fields[REPLY_FIELDS] = {
      htonl(ending),
      htonl(WIFEXITED(status) ? WEXITSTATUS(status) : 0),
      htonl(WIFSIGNALED(status) ? WTERMSIG(status) : 0),
      htonl(microseconds(usage->ru_utime) + microseconds(usage->ru_stime)),
      htonl(usage->ru_maxrss),
      htonl(output),
      htonl(errors)};
  memcpy(buffer, fields, sizeof fields);
  transmit(buffer, append(append(sizeof fields, STDOUT_FILENO, output), STDERR_FILENO, errors));
}

/* C++'s streams are set up on first use, which then costs each fork nothing. */
static void prepare_iostream(void) {
  char object;
  if (construct_ios_init && destroy_ios_init) {
    construct_ios_init(&object);
    destroy_ios_init(&object);
  }
}

/* Runs the program's own destructor functions. The loader would visit every library too, which
 * prints nothing and costs a page fault or two for each. */
static void finish_program(void) {
  void (**functions)(void) = NULL;
  size_t count = 0;
  for (ElfW(Dyn) *entry = program_map->l_ld; entry->d_tag != DT_NULL; entry++) {
    if (entry->d_tag == DT_FINI_ARRAY) functions = (void *)(program_map->l_addr + entry->d_un.d_ptr);
    if (entry->d_tag == DT_FINI_ARRAYSZ) count = entry->d_un.d_val / sizeof *functions;
  }
  while (count > 0) functions[--count]();
}

static void prepare(void) {
  program_map = _r_debug.r_map;
  prepare_iostream();
  close(LIBRARY);
  unsetenv("LD_PRELOAD");
  unsetenv("LD_BIND_NOW");
  /* A process that the program leaves behind becomes the host's child, and so is noticed. */
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
    int file = memfd_create("stream", 0);
    if (dup2(file, stream) < 0) _exit(1);
    close(file);
  }
}

/* Returns only in a fork, with the count of its arguments. */
static int serve(void) {
  struct rusage usage = {0};
  int status = 0;
  uint32_t sizes[3] = {0};
  for (;;) {
    reply(status, &usage, ntohl(sizes[2]));
    receive(sizes, sizeof sizes);
    int count = receive_arguments(ntohl(sizes[0]));
    receive_input(ntohl(sizes[1]));
    pid_t child = _Fork ? _Fork() : fork();
    if (child == 0) {
      close(REQUESTS);
      close(REPLIES);
      errno = 0;
      return count;
    }
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) _exit(1);
  }
}

int __libc_start_main(void *program, int count, char **words, void *init, void *fini,
                      void *loader_fini, void *stack_end) {
  start_function *start = (start_function *)dlsym(RTLD_NEXT, "__libc_start_main");
  arguments[0] = words[0];
  prepare();
  count = serve();
  return start(program, count, arguments, init, fini, finish_program, stack_end);
}
