/* An *idea* is a program that a teacher would show: a loop around a plain step or a plain rule, in
 * which a branch for an open side turns that way. */

#pragma once

#include "design/generate/brief.h"
#include "design/machine.h"

typedef struct {
  AlgProgram *program;
  AlgMachine *machine;
  guint clutter; /* How far it is from the plainest of its kind. */
  guint family;  /* The same for a mirror image, and for other counts. */

  /* Private. */
  GPtrArray *players;
  guint n_habits;
} AlgIdea;

/* AlgIdea, the plainest first: the brief's own program, or some hundreds that fit it. */
GPtrArray *alg_brief_list_ideas (const AlgBrief *brief, GRand *rand);

/* AlgMachine, of the habits and then of the single slips that can be built. @n_habits is set. Any
 * thread may ask. */
const GPtrArray *alg_idea_get_players (AlgIdea *idea, const AlgBrief *brief, guint *n_habits);
