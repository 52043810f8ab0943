/* A starter as an array in reading order, with the *frame* of each of its lists.
 *
 * The frame is what decides the order of a list: its pinned blocks, and the movable ones that stand
 * before a pinned block in a closed place. Such a movable block can stay or leave, but nothing can
 * take its place. Before a pinned block that stands past the closed places, anything can be put.
 *
 * With P pinned and m movable, `m P m P` has two closed places and the frame `m P P`. A player can
 * keep the first m or not, and is free between the two P and after them. */

#pragma once

#include "core/starter.h"

#define ALG_OUTLINE_NONE (-1)

typedef struct {
  const AlgBlock *block;
  int parent;
  guint body;         /* Of @parent. */
  int previous, next; /* The nearest items of the frame of its list. */
  gboolean framed;
  gboolean closed;   /* Nothing can be put before it. */
  guint pinned_size; /* How many pinned blocks it takes along, at any depth. */
} AlgOutlineItem;

typedef struct {
  AlgProgram *program; /* With its branches sorted. */
  int length;
  AlgOutlineItem items[];
} AlgOutline;

AlgOutline *alg_outline_new (const AlgProgram *starter);
void alg_outline_free (AlgOutline *outline);

/* The first item of the frame in @body of @parent, or at the top for a @parent of NONE. A frame
 * that is not empty ends with a pinned block. */
int alg_outline_first (const AlgOutline *outline, int parent, guint body);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgOutline, alg_outline_free)
