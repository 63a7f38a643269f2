/* Does what the first word of its input says, then prints "ok". Every act ends by itself. */
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double used(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

static void *burn(void *millis) {
  while (used(CLOCK_THREAD_CPUTIME_ID) < (long)millis / 1e3) {
    for (volatile int i = 0; i < 100000; i++) {
    }
  }
  return NULL;
}

static void touch(long mebibytes) {
  volatile char *memory = malloc(mebibytes << 20);
  for (long at = 0; at < mebibytes << 20; at += 4096) {
    memory[at] = 1;
  }
}

static long recurse(long depth) {
  volatile char frame[256];
  frame[0] = 1;
  return depth == 0 ? 0 : recurse(depth - 1) + frame[0];
}

static void children(int count, long millis, long mebibytes) {
  for (int i = 0; i < count; i++) {
    if (fork() == 0) {
      burn((void *)millis);
      touch(mebibytes);
      sleep(mebibytes > 0 ? 20 : 0);
      _exit(0);
    }
  }
}

int main(void) {
  char act[32];
  long n = 0;
  if (scanf("%31s %ld", act, &n) < 1) {
    return 9;
  }
#define ACT(name) (strcmp(act, name) == 0)
  if (ACT("burn")) {
    burn((void *)n);
  } else if (ACT("sleep")) {
    sleep(n);
  } else if (ACT("threads")) {
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) {
      pthread_create(&threads[i], NULL, burn, (void *)n);
    }
    for (int i = 0; i < 4; i++) {
      pthread_join(threads[i], NULL);
    }
  } else if (ACT("threads-in-turn") || ACT("children-in-turn")) {
    for (int i = 0; i < 12; i++) {
      if (ACT("threads-in-turn")) {
        pthread_t thread;
        pthread_create(&thread, NULL, burn, (void *)n);
        pthread_join(thread, NULL);
      } else {
        children(1, n, 0);
        wait(NULL);
      }
    }
  } else if (ACT("malloc")) {
    *(volatile char *)malloc(n << 30) = 1;
  } else if (ACT("realloc")) {
    *(volatile char *)realloc(malloc(1 << 20), n << 30) = 1;
  } else if (ACT("mmap")) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS;
    if (mmap(NULL, n << 30, PROT_READ | PROT_WRITE, flags, -1, 0) == MAP_FAILED) {
      return 1;
    }
  } else if (ACT("children") || ACT("hoarders")) {
    children(4, ACT("children") ? n : 0, ACT("hoarders") ? n : 0);
    while (wait(NULL) > 0) {
    }
  } else if (ACT("orphans")) {
    /* The workers leave the process tree, its session and its environment. */
    int done[2];
    if (pipe(done) == 0 && fork() == 0) {
      setsid();
      clearenv();
      children(4, n, 0);
      _exit(0);
    }
    close(done[1]);
    n = read(done[0], act, 1);
  } else if (ACT("share")) {
    touch(n);
    for (int i = 0; i < 4; i++) {
      if (fork() == 0) {
        usleep(200000);
        _exit(0);
      }
    }
    while (wait(NULL) > 0) {
    }
  } else if (ACT("touch")) {
    touch(n);
  } else if (ACT("recurse")) {
    recurse(n);
  } else if (ACT("flood")) {
    for (long i = 0; i < n << 17; i++) {
      fputs("1234567\n", stdout);
    }
  } else if (ACT("file")) {
    FILE *file = fopen("large", "w");
    for (long i = 0; i < n << 17; i++) {
      fputs("1234567\n", file);
    }
  } else if (ACT("lines")) {
    for (long i = 0; i < n; i++) {
      puts("ok");
      fflush(stdout);
    }
    return 0;
  } else if (ACT("errors")) {
    static char noise[1024];
    memset(noise, 'e', sizeof noise);
    for (long i = 0; i < n << 10; i++) {
      fwrite(noise, 1, sizeof noise, stderr);
    }
  }
  puts("ok");
  fflush(stdout);
  if (ACT("raise")) {
    raise(n);
  } else if (ACT("group")) {
    kill(0, SIGKILL);
  }
  return ACT("exit") ? n : 0;
}
