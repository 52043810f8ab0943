/* What a player may do with the starter. Try, the buildable check and the search all ask here.
 *
 * A *pinned* block (`movable: false`) stays in its list, and each one *closes* a further place at
 * the head of that list, where nothing can be put. A pinned or *frozen* (`modifiable: false`) block
 * keeps its form. No starter block can be deleted, but a movable one can be dragged into a
 * container of the player's, and that can. So a block *binds* only if it and all around it are
 * pinned, or if the palette has no container. The others are *hints*. */

#pragma once

#include "core/program.h"

/* Whether a player can be rid of the blocks that are not pinned all the way up. */
gboolean alg_palette_can_drop_blocks (AlgActionSet palette);

/* How many places at the head of @list are closed. */
guint alg_program_count_closed_places (const AlgProgram *list);

/* Whether @palette has the action of @block, and the game accepts its count. */
gboolean alg_block_is_allowed (const AlgBlock *block, AlgActionSet palette);

/* Whether a player could give a block these branches: some, each condition once, `default` last. */
gboolean alg_block_has_regular_branches (const AlgBlock *block);

/* Whether a player can give @given the form of @block. */
gboolean alg_block_can_become (const AlgBlock *given, const AlgBlock *block);

/* @list with only its pinned blocks, and theirs. Ids stay the same, as in the next three. */
AlgProgram *alg_program_keep_pinned (const AlgProgram *list);

/* The blocks of @starter that bind in a level with @palette. */
AlgProgram *alg_starter_keep_binding (const AlgProgram *starter, AlgActionSet palette);

/* @starter as the game shows it, with each `default` branch last. */
AlgProgram *alg_starter_sort_branches (const AlgProgram *starter);

/* @starter with the blocks of @ids (guint) pinned, and all the blocks around them. */
AlgProgram *alg_starter_pin (const AlgProgram *starter, const GArray *ids);

/* The ids (guint) of the starter blocks that a buildable @program does without, in reading order.
 * Empty if it can keep them all, or if that is too intricate to tell. */
GArray *alg_starter_list_dropped (const AlgProgram *starter, const AlgProgram *program);
