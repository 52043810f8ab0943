/* All that one tab shows: a document, the program in view, what is selected, and every run that
 * follows from those. Widgets read it and redraw on "changed"; none holds state of its own. */

#pragma once

#include "render/path-art.h"
#include "review/player.h"
#include "session/document.h"
#include "session/live-run.h"
#include "session/playback.h"

typedef enum {
  ALG_MODE_SOLUTION,
  ALG_MODE_STARTER,
  ALG_MODE_TRY, /* As a player; nothing reaches the document. */
} AlgMode;

extern const char *const alg_mode_names[];

/* A program shown on the map beside the designer's own. */
typedef struct {
  char *label;
  AlgProgram *program; /* NULL while the place is empty. */
  AlgPoint trap;       /* A trap that it runs with, though the level has none there yet. */
  AlgLiveRun *run;
  AlgPlayer *player;   /* Whose program it is, or NULL. */
  GHashTable *slipped; /* With a player: ids of its blocks, and of the solution's that it lacks. */
} AlgOverlay;

typedef enum {
  ALG_OVERLAY_PREVIEW, /* Gone with the next change of the puzzle. */
  ALG_OVERLAY_KEPT,    /* Runs again with each edit. */
} AlgOverlayPlace;
#define ALG_N_OVERLAYS 2

/* What a "changed" signal is about. */
typedef enum {
  ALG_CHANGED_DOCUMENT = 1 << 0, /* Its level in any way, or its file. */
  ALG_CHANGED_PUZZLE = 1 << 1,   /* So that proofs no longer hold. */
  ALG_CHANGED_VIEW = 1 << 2,     /* The mode, the try or an overlay. */
  ALG_CHANGED_FOCUS = 1 << 3,
  ALG_CHANGED_RESULTS = 1 << 4, /* A run has come in from a worker. */
} AlgEditorChanges;

/* Signals: "changed" (AlgEditorChanges); "notice" (const char *), for something to tell the
 * designer; "reveal", when the focus should be scrolled into view; "blocks-replaced"
 * (AlgProgramDiff), before "changed", when a program has all new ids, as after a reload. */
#define ALG_TYPE_EDITOR (alg_editor_get_type ())
G_DECLARE_FINAL_TYPE (AlgEditor, alg_editor, ALG, EDITOR, GObject)

AlgEditor *alg_editor_new (AlgDocument *document);

AlgDocument *alg_editor_get_document (AlgEditor *self);
AlgLevel *alg_editor_get_level (AlgEditor *self);
AlgPlayback *alg_editor_get_playback (AlgEditor *self);

void alg_editor_notify (AlgEditor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

AlgMode alg_editor_get_mode (AlgEditor *self);
void alg_editor_set_mode (AlgEditor *self, AlgMode mode);

/* The program of the current mode. */
AlgProgram *alg_editor_get_program (AlgEditor *self);
/* Takes over @program. Returns FALSE for NULL, and with a notice if a limit or a lock forbids it.
 */
gboolean alg_editor_set_program (AlgEditor *self, AlgProgram *program, const char *merge_key);
/* Why it would be refused, or NULL. */
const char *alg_editor_find_obstacle (AlgEditor *self, const AlgProgram *program);
void alg_editor_restart_try (AlgEditor *self);

/* Whether the try holds work that is neither the starter nor the solution. */
gboolean alg_editor_has_try (AlgEditor *self);

/* As for a history. In Try they go through the player's edits, and through what has happened to the
 * document since Try came into view, such as a reload. */
gint64 alg_editor_get_undo_time (AlgEditor *self);
gint64 alg_editor_get_redo_time (AlgEditor *self);
void alg_editor_undo (AlgEditor *self);
void alg_editor_redo (AlgEditor *self);

/* The run of the solution, and that of the current mode's program. */
AlgLiveRun *alg_editor_get_solution_run (AlgEditor *self);
AlgLiveRun *alg_editor_get_run (AlgEditor *self);

/* A try keeps back how it ends until it has been played to there, as in the game. */
gboolean alg_editor_withholds_outcome (AlgEditor *self);
gboolean alg_editor_solution_wins (AlgEditor *self);

AlgFocus alg_editor_get_focus (AlgEditor *self);
void alg_editor_focus_block (AlgEditor *self, guint block);
void alg_editor_focus_cell (AlgEditor *self, AlgPoint cell);
/* Focuses both, in the mode that has @block, and asks the views to show them. */
void alg_editor_reveal (AlgEditor *self, guint block, AlgPoint cell);

const AlgOverlay *alg_editor_get_overlay (AlgEditor *self, AlgOverlayPlace place);
/* The kept rival looks the same while it is previewed. */
AlgPathStyle alg_editor_get_preview_style (AlgEditor *self);
/* A NULL @program empties the place. Playback follows the preview while there is one, and the
 * solution comes into view beside it. */
void alg_editor_set_overlay (AlgEditor *self, AlgOverlayPlace place, const char *label,
                             AlgProgram *program, AlgPoint trap);
void alg_editor_preview_player (AlgEditor *self, AlgPlayer *player, AlgPoint trap);
void alg_editor_close_overlay (AlgEditor *self, AlgOverlayPlace place);
