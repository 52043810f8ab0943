/* What reading an index leaves for writing it. */

#pragma once

#include "formats/game-index.h"

#define WORD_CHARACTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_$"

typedef struct {
  int start, end;
} Span;

/* Offsets are into the whole file. */
typedef struct {
  char *name, *variable;
  Span whole, name_span, variable_span;
  int code_end; /* Before an entry's comma. */
} Line;

typedef enum {
  RUN_IMPORTS,
  RUN_ENTRIES,
  N_RUNS
} RunKind;

typedef struct {
  GPtrArray *lines;
  GHashTable *by_name;
  int start; /* Where lines go if none of these stays. */
} Run;

struct AlgGameIndex {
  GBytes *source;
  char *text;
  const char *line_break;
  Run runs[N_RUNS];
  GPtrArray *names;
  GHashTable *other_words; /* A new variable must be none of them. */
  gboolean opens_registry; /* The first entry needs a line break before it. */
};
