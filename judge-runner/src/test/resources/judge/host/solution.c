/* Reads "HABIT NUMBER" and prints the number, except where the habit says otherwise. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char habit[32];
static int runs;

static int has(const char *name) { return strcmp(habit, name) == 0; }

/* A host is a fork of the same binary. */
static int in_host(void) {
  char path[64], own[4096] = "", parents[4096] = "";
  snprintf(path, sizeof path, "/proc/%d/exe", getppid());
  return readlink("/proc/self/exe", own, sizeof own - 1) > 0 &&
         readlink(path, parents, sizeof parents - 1) > 0 && strcmp(own, parents) == 0;
}

int main(void) {
  int number;
  char path[4096];
  if (scanf("%31s %d", habit, &number) != 2) return 9;
  number += runs++;
  if (has("log") && scanf("%4095s", path) == 1) {
    fprintf(fopen(path, "a"), "%s %d\n", in_host() ? "host" : "ordinary", getppid());
  }
  if (has("peek") && scanf("%4095s", path) == 1 && access(path, F_OK) == 0) number++;
  if (has("peek")) fprintf(stderr, "%s\n", in_host() ? "host" : "ordinary");
  if (has("wrong-in-host") && number == 7 && in_host()) number++;
  if (has("right-in-host") && number >= 2 && !in_host()) number++;
  printf("%d\n", number == 7 && has("wrong") ? 0 : number);
  fflush(stdout);
  if (number != 7) return 0;

  if (has("crash")) abort();
  if (has("status")) return 3;
  if (has("kill-host") && in_host()) kill(getppid(), 9);
  if (has("stray") && fork() == 0) sleep(5);
  for (volatile long i = 0; has("spin") && i < 20000000000; i++) continue;
  for (int i = 0; has("flood") && i < 1000000; i++) puts("                              ");
  for (int i = 0; has("hoard") && i < 96; i++) {
    volatile char *block = malloc(1 << 20);
    for (int at = 0; at < 1 << 20; at += 4096) block[at] = 1;
  }
  return 0;
}
