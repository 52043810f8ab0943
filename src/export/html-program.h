/* A program on the review page: a card of indented blocks, each with its cost. */

#pragma once

#include "core/profile.h"
#include "diff/program-diff.h"

typedef enum {
  ALG_CARD_SOLUTION,
  ALG_CARD_STARTER,
  ALG_CARD_RIVAL,   /* The program to take in the solution's place. */
  ALG_CARD_CAUGHT,  /* The witness of a trap. */
  ALG_CARD_WITNESS, /* Any other that the search found. */
} AlgCardKind;

/* All after @program may be NULL. */
typedef struct {
  AlgCardKind kind;
  const char *title;
  const AlgProgram *program;

  const AlgResult *result;   /* For the totals, if @profile does not have them. */
  const AlgProfile *profile; /* For the cost of each block. */
  GHashTable *changes;       /* One side of a program diff. */
} AlgCard;

void alg_html_add_card (GString *html, const AlgCard *card);

/* On one line, as `run --program` takes it. The line breaks only between words. */
void alg_html_add_program_text (GString *html, const AlgProgram *program);
