/* The small mistakes that someone makes who has the right idea. */

#pragma once

#include "core/program.h"

/* The likelier ones come first. */
typedef enum {
  ALG_SLIP_MIRRORED,
  ALG_SLIP_PART_MIRRORED,
  ALG_SLIP_OTHER_TURN,
  ALG_SLIP_ONE_MORE,
  ALG_SLIP_ONE_LESS,
  ALG_SLIP_OTHER_CONDITION,
  ALG_SLIP_BODIES_SWAPPED,
  ALG_SLIP_BRANCHES_SWAPPED,
  ALG_SLIP_BRANCH_LEFT_OUT,
  ALG_SLIP_BLOCKS_SWAPPED,
  ALG_SLIP_MOVE_LEFT_OUT,
  ALG_SLIP_TURN_LEFT_OUT,
  ALG_SLIP_MOVE_ADDED,
  ALG_SLIP_TURN_ADDED,
} AlgSlipKind;
#define ALG_N_SLIP_KINDS 14

typedef struct {
  AlgSlipKind kind;
  guint swapped[2]; /* Ids of blocks that have changed their place or their bodies' order, or 0. */
} AlgSlip;

/* @program is borrowed. Returns whether to go on. */
typedef gboolean (*AlgSlipFunc) (AlgProgram *program, const AlgSlip *slip, gpointer data);

/* Reports @program with each slip in turn, by kind. Blocks keep their ids. Some of the programs may
 * be equal, and some impossible to build. Returns FALSE if @func has. */
gboolean alg_program_try_slips (const AlgProgram *program, AlgActionSet palette, AlgSlipFunc func,
                                gpointer data);

/* For JSON; and translated, to follow “a player who”. */
const char *alg_slip_get_name (const AlgSlip *slip);
const char *alg_slip_describe (const AlgSlip *slip);
