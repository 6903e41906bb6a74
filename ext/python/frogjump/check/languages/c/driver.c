// Runs a C function on river after river. ../../function.py has the protocol.
#include <stdio.h>
#include <stdlib.h>

#ifdef FROGJUMP_SOLVER
typedef int FrogjumpInt;  // the solution may define int as something else
static int frogjump_solve(int* stones, int count);

// This runs before the solution's main(), and returns only if that is to run instead.
__attribute__((constructor)) static void frogjump_serve(void) {
  if (getenv("FROGJUMP_RIVERS") == NULL) return;
  FILE* const rivers = fopen(getenv("FROGJUMP_RIVERS"), "r");
  FILE* const replies = fopen(getenv("FROGJUMP_REPLIES"), "a");
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);  // so that a crash does not lose what was printed
  fputs("ready\n", replies);
  for (int count = 0; fflush(replies) == 0 && fscanf(rivers, "%d", &count) == 1;) {
    int* const stones = malloc(count * sizeof(int));
    for (int index = 0; index < count; ++index) fscanf(rivers, "%d", &stones[index]);
    fputs(frogjump_solve(stones, count) ? "true\n" : "false\n", replies);
    free(stones);
  }
  exit(0);
}
#endif

#include "frogjump_solution"

#ifdef FROGJUMP_SOLVER
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
static FrogjumpInt frogjump_solve(FrogjumpInt* frogjump_stones, FrogjumpInt frogjump_count) {
  return FROGJUMP_SOLVER(frogjump_stones, frogjump_count) != 0;
}
#endif
