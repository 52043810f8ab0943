#include "session/editor.h"

#include <glib/gi18n.h>

#include "core/attempt.h"
#include "core/outline.h"
#include "core/score.h"
#include "edit/history.h"

struct _AlgEditor {
  GObject parent_instance;

  AlgDocument *document;
  AlgLevel *level; /* The one that all below was worked out for. */
  AlgMode mode;
  AlgFocus focus;
  AlgHistory *attempts; /* Levels whose solution is the player's program. */

  AlgLiveRun *solution_run, *side_run;
  AlgOverlay overlays[ALG_N_OVERLAYS];
  AlgPlayback *playback;
};

G_DEFINE_FINAL_TYPE (AlgEditor, alg_editor, G_TYPE_OBJECT)

static guint changed_signal, notice_signal, reveal_signal;

const char *const alg_mode_names[] = { "solution", "starter", "try", NULL };

static const AlgFocus no_focus = { 0, { -1, -1 } };

static void
clear_overlay (AlgOverlay *overlay)
{
  g_clear_pointer (&overlay->label, g_free);
  g_clear_pointer (&overlay->program, alg_program_unref);
  overlay->trap = ALG_NO_CELL;
}

static AlgLevel *
attempt_from_starter (const AlgLevel *level)
{
  AlgLevel *attempt = alg_level_copy (level);

  alg_level_take_solution (attempt, alg_starter_sort_branches (level->starter));
  return attempt;
}

static void
follow_level (AlgEditor *self, AlgLevel *level)
{
  g_autoptr (AlgLevel) old = self->level;

  self->level = alg_level_ref (level);
  if (old == level)
    return;

  if (old == NULL || !alg_level_same_puzzle (old, level))
    clear_overlay (&self->overlays[ALG_OVERLAY_PREVIEW]);
  if (old == NULL || !alg_program_equal (old->starter, level->starter)) {
    g_autoptr (AlgLevel) attempt = attempt_from_starter (level);

    g_clear_pointer (&self->attempts, alg_history_free);
    self->attempts = alg_history_new (attempt);
  }
}

static void
update_overlay (AlgOverlay *overlay, const AlgLevel *level)
{
  AlgCell there = alg_map_get (level->board.map, overlay->trap);
  g_auto (AlgBoard) board = alg_board_with_cell (&level->board, overlay->trap,
                                                 alg_cell_is_trap (there) ? there : ALG_CELL_HOLE);
  alg_live_run_update (overlay->run, &board, overlay->program, no_focus);
}

static void
update_runs (AlgEditor *self)
{
  const AlgLevel *level = self->level;
  const AlgOverlay *preview = &self->overlays[ALG_OVERLAY_PREVIEW];
  gboolean on_solution = self->mode == ALG_MODE_SOLUTION;
  const AlgProfile *played;

  alg_live_run_update (self->solution_run, &level->board, level->solution,
                       on_solution ? self->focus : no_focus);
  alg_live_run_update (self->side_run, &level->board,
                       on_solution ? NULL : alg_editor_get_program (self), self->focus);
  for (int i = 0; i < ALG_N_OVERLAYS; i++)
    update_overlay (&self->overlays[i], level);

  played = alg_live_run_get_profile (preview->program != NULL ? preview->run
                                                              : alg_editor_get_run (self));
  alg_playback_set_run (self->playback, played != NULL ? played->run : NULL);
}

/* Until the first save there are no stored numbers to protect. */
static gboolean
let_numbers_follow (AlgEditor *self)
{
  const AlgResult *result = alg_live_run_get_result (self->solution_run);
  AlgLevel *followed;

  if (alg_document_get_path (self->document) != NULL || result == NULL ||
      !alg_result_is_known (result) ||
      (self->level->stored_blocks == result->blocks &&
       self->level->stored_cycles == result->cycles))
    return FALSE;

  followed = alg_level_copy (self->level);
  alg_level_store_numbers (followed, result);
  alg_document_amend (self->document, followed);
  return TRUE;
}

static void
refresh (AlgEditor *self)
{
  follow_level (self, alg_document_get_level (self->document));
  update_runs (self);
  /* An amended document comes back here by its signal. */
  if (!let_numbers_follow (self))
    g_signal_emit (self, changed_signal, 0);
}

static void
alg_editor_finalize (GObject *object)
{
  AlgEditor *self = ALG_EDITOR (object);

  for (int i = 0; i < ALG_N_OVERLAYS; i++) {
    clear_overlay (&self->overlays[i]);
    g_object_unref (self->overlays[i].run);
  }
  g_object_unref (self->playback);
  g_object_unref (self->side_run);
  g_object_unref (self->solution_run);
  alg_history_free (self->attempts);
  alg_level_unref (self->level);
  g_object_unref (self->document);

  G_OBJECT_CLASS (alg_editor_parent_class)->finalize (object);
}

static void
alg_editor_class_init (AlgEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_editor_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  reveal_signal = g_signal_new ("reveal", ALG_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  notice_signal = g_signal_new ("notice", ALG_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static AlgLiveRun *
create_run (AlgEditor *self)
{
  AlgLiveRun *run = alg_live_run_new ();

  g_signal_connect_object (run, "finished", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return run;
}

static void
alg_editor_init (AlgEditor *self)
{
  self->focus = no_focus;
  self->playback = alg_playback_new ();
  self->solution_run = create_run (self);
  self->side_run = create_run (self);
  for (int i = 0; i < ALG_N_OVERLAYS; i++)
    self->overlays[i] = (AlgOverlay){ .trap = ALG_NO_CELL, .run = create_run (self) };
}

AlgEditor *
alg_editor_new (AlgDocument *document)
{
  AlgEditor *self = g_object_new (ALG_TYPE_EDITOR, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}

AlgDocument *
alg_editor_get_document (AlgEditor *self)
{
  return self->document;
}

AlgLevel *
alg_editor_get_level (AlgEditor *self)
{
  return self->level;
}

AlgPlayback *
alg_editor_get_playback (AlgEditor *self)
{
  return self->playback;
}

void
alg_editor_notify (AlgEditor *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, notice_signal, 0, text);
}

AlgMode
alg_editor_get_mode (AlgEditor *self)
{
  return self->mode;
}

void
alg_editor_set_mode (AlgEditor *self, AlgMode mode)
{
  if (self->mode == mode)
    return;
  self->mode = mode;
  self->focus.block = 0;
  clear_overlay (&self->overlays[ALG_OVERLAY_PREVIEW]);
  refresh (self);
}

AlgProgram *
alg_editor_get_program (AlgEditor *self)
{
  if (self->mode == ALG_MODE_TRY)
    return alg_history_get (self->attempts)->solution;
  return self->mode == ALG_MODE_STARTER ? self->level->starter : self->level->solution;
}

const char *
alg_editor_find_obstacle (AlgEditor *self, const AlgProgram *program)
{
  if (program->size > ALG_MAX_BLOCKS)
    return _ ("A program can have at most 10,000 blocks");
  if (program->depth > ALG_MAX_NESTING)
    return _ ("Blocks can be nested at most 128 deep");
  if (self->mode != ALG_MODE_TRY)
    return NULL;
  /* The attempt's own starter has the ids that it knows; a reload gives the level's fresh ones. */
  return alg_attempt_find_obstacle (alg_history_get (self->attempts)->starter, self->level->palette,
                                    alg_editor_get_program (self), program);
}

static void
push_attempt (AlgEditor *self, AlgLevel *attempt, const char *merge_key)
{
  alg_history_push (self->attempts, attempt, merge_key);
  alg_level_unref (attempt);
  refresh (self);
}

gboolean
alg_editor_set_program (AlgEditor *self, AlgProgram *program, const char *merge_key)
{
  g_autoptr (AlgProgram) owned = NULL;
  const char *obstacle;
  AlgLevel *level;

  if (program == NULL)
    return FALSE;
  owned =
      self->mode == ALG_MODE_TRY ? alg_starter_sort_branches (program) : alg_program_ref (program);
  alg_program_unref (program);
  if ((obstacle = alg_editor_find_obstacle (self, owned)) != NULL) {
    alg_editor_notify (self, "%s", obstacle);
    return FALSE;
  }

  level =
      alg_level_copy (self->mode == ALG_MODE_TRY ? alg_history_get (self->attempts) : self->level);
  if (self->mode == ALG_MODE_STARTER)
    alg_level_take_starter (level, g_steal_pointer (&owned));
  else
    alg_level_take_solution (level, g_steal_pointer (&owned));

  if (self->mode == ALG_MODE_TRY)
    push_attempt (self, level, merge_key);
  else
    alg_document_commit (self->document, level, merge_key);
  return TRUE;
}

void
alg_editor_restart_try (AlgEditor *self)
{
  push_attempt (self, attempt_from_starter (self->level), NULL);
}

gboolean
alg_editor_can_travel (AlgEditor *self, int steps)
{
  if (self->mode == ALG_MODE_TRY)
    return alg_history_can_travel (self->attempts, steps);
  return alg_document_can_travel (self->document, steps);
}

void
alg_editor_travel (AlgEditor *self, int steps)
{
  if (self->mode == ALG_MODE_TRY) {
    alg_history_travel (self->attempts, steps);
    refresh (self);
  } else {
    alg_document_travel (self->document, steps);
  }
}

AlgLiveRun *
alg_editor_get_solution_run (AlgEditor *self)
{
  return self->solution_run;
}

AlgLiveRun *
alg_editor_get_run (AlgEditor *self)
{
  return self->mode == ALG_MODE_SOLUTION ? self->solution_run : self->side_run;
}

gboolean
alg_editor_solution_wins (AlgEditor *self)
{
  const AlgResult *result = alg_live_run_get_result (self->solution_run);

  return result != NULL && result->outcome == ALG_OUTCOME_WON && self->level->solution->length > 0;
}

gboolean
alg_editor_is_stale (AlgEditor *self)
{
  const AlgResult *result = alg_live_run_get_result (self->solution_run);

  return result != NULL && alg_level_is_stale (self->level, result) &&
         alg_result_is_storable (result);
}

void
alg_editor_update_numbers (AlgEditor *self)
{
  AlgLevel *level;

  if (!alg_editor_is_stale (self))
    return;
  /* Undo must be able to take it back. */
  if (self->mode == ALG_MODE_TRY)
    alg_editor_set_mode (self, ALG_MODE_SOLUTION);
  level = alg_level_copy (self->level);
  alg_level_store_numbers (level, alg_live_run_get_result (self->solution_run));
  alg_document_commit (self->document, level, NULL);
}

AlgFocus
alg_editor_get_focus (AlgEditor *self)
{
  return self->focus;
}

void
alg_editor_focus_block (AlgEditor *self, guint block)
{
  if (self->focus.block != block) {
    self->focus.block = block;
    refresh (self);
  }
}

void
alg_editor_focus_cell (AlgEditor *self, AlgPoint cell)
{
  if (!alg_point_equal (self->focus.cell, cell)) {
    self->focus.cell = cell;
    refresh (self);
  }
}

void
alg_editor_reveal (AlgEditor *self, guint block, AlgPoint cell)
{
  if (alg_program_find (self->level->solution, block, NULL) != NULL)
    alg_editor_set_mode (self, ALG_MODE_SOLUTION);
  else if (alg_program_find (self->level->starter, block, NULL) != NULL)
    alg_editor_set_mode (self, ALG_MODE_STARTER);
  self->focus = (AlgFocus){ block, cell };
  refresh (self);
  g_signal_emit (self, reveal_signal, 0);
}

const AlgOverlay *
alg_editor_get_overlay (AlgEditor *self, AlgOverlayPlace place)
{
  return &self->overlays[place];
}

void
alg_editor_set_overlay (AlgEditor *self, AlgOverlayPlace place, const char *label,
                        AlgProgram *program, AlgPoint trap)
{
  AlgOverlay *overlay = &self->overlays[place];
  AlgOverlay shown = { g_strdup (label), program != NULL ? alg_program_ref (program) : NULL, trap,
                       overlay->run };

  clear_overlay (overlay);
  *overlay = shown;
  refresh (self);
}
