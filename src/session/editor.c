#include "session/editor.h"

#include <glib/gi18n.h>

#include "core/attempt.h"
#include "core/score.h"
#include "core/starter.h"
#include "edit/history.h"

struct _AlgEditor {
  GObject parent_instance;

  AlgDocument *document;
  AlgLevel *level; /* The one that all below was worked out for. */
  AlgMode mode;
  gint64 mode_time; /* When it was chosen. */
  AlgFocus focus;
  AlgHistory *attempts; /* Levels whose solution is the player's program. */
  gboolean has_played_try;

  AlgLiveRun *solution_run, *side_run;
  AlgOverlay overlays[ALG_N_OVERLAYS];
  AlgPlayback *playback;
  AlgEditorChanges unannounced;
};

G_DEFINE_FINAL_TYPE (AlgEditor, alg_editor, G_TYPE_OBJECT)

static guint changed_signal, notice_signal, reveal_signal, blocks_replaced_signal;

const char *const alg_mode_names[] = { "solution", "starter", "try", NULL };

static const AlgFocus no_focus = { 0, { -1, -1 } };

static void
clear_overlay (AlgOverlay *overlay)
{
  g_clear_pointer (&overlay->label, g_free);
  g_clear_pointer (&overlay->program, alg_program_unref);
  g_clear_pointer (&overlay->player, alg_player_unref);
  g_clear_pointer (&overlay->slipped, g_hash_table_unref);
  overlay->trap = ALG_NO_CELL;
}

static AlgLevel *
attempt_from_starter (const AlgLevel *level)
{
  AlgLevel *attempt = alg_level_copy (level);

  alg_level_take_solution (attempt, alg_starter_sort_branches (level->starter));
  return attempt;
}

static gboolean
holds_work (const AlgLevel *attempt)
{
  g_autoptr (AlgProgram) start = alg_starter_sort_branches (attempt->starter);

  return !alg_program_equal (attempt->solution, start);
}

/* A try cannot go on under another starter, but it stays one Undo away. */
static void
follow_starter (AlgEditor *self)
{
  const AlgLevel *current = alg_history_get (self->attempts);
  g_autoptr (AlgLevel) attempt = NULL;

  if (alg_program_equal (current->starter, self->level->starter))
    return;
  attempt = attempt_from_starter (self->level);
  if (!holds_work (current)) {
    alg_history_amend (self->attempts, attempt);
    return;
  }
  alg_history_push_always (self->attempts, attempt);
  alg_editor_notify (
      self, "%s",
      _ ("The starter has changed, so the try starts again. Undo in Try brings it back."));
}

static gboolean
starts_within (const AlgProgram *program, const AlgProgram *other)
{
  return program->length == 0 || alg_program_find (other, program->blocks[0]->id, NULL) != NULL;
}

/* What the designer has marked passes to the blocks that take the old ones' places. */
static void
follow_blocks (AlgEditor *self, const AlgProgram *before, const AlgProgram *after)
{
  g_autoptr (AlgProgramDiff) diff = NULL;
  gpointer focus;

  if (starts_within (before, after) || starts_within (after, before))
    return;
  diff = alg_program_diff_new (before, after);
  if ((focus = g_hash_table_lookup (diff->partners, GUINT_TO_POINTER (self->focus.block))) != NULL)
    self->focus.block = GPOINTER_TO_UINT (focus);
  alg_playback_carry_breakpoints (self->playback, diff);
  g_signal_emit (self, blocks_replaced_signal, 0, diff);
}

static void
follow_level (AlgEditor *self, AlgLevel *level)
{
  g_autoptr (AlgLevel) old = self->level;

  self->level = alg_level_ref (level);
  follow_blocks (self, old->solution, level->solution);
  follow_blocks (self, old->starter, level->starter);
  if (old == level || alg_level_same_puzzle (old, level))
    return;
  self->unannounced |= ALG_CHANGED_PUZZLE;
  clear_overlay (&self->overlays[ALG_OVERLAY_PREVIEW]);
  if (!alg_program_equal (old->starter, level->starter))
    follow_starter (self);
}

static void
update_overlay (AlgOverlay *overlay, const AlgLevel *level, AlgFocus focus)
{
  AlgCell there = alg_map_get (level->board.map, overlay->trap);
  g_auto (AlgBoard) board = {};

  if (overlay->program != NULL)
    board = alg_board_with_cell (&level->board, overlay->trap,
                                 alg_cell_is_trap (there) ? there : ALG_CELL_HOLE);
  alg_live_run_update (overlay->run, &board, overlay->program, focus);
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
  if (alg_live_run_update (self->side_run, &level->board,
                           on_solution ? NULL : alg_editor_get_program (self), self->focus))
    self->has_played_try = FALSE;
  for (int i = 0; i < ALG_N_OVERLAYS; i++)
    update_overlay (&self->overlays[i], level,
                    i == ALG_OVERLAY_PREVIEW ? (AlgFocus){ self->focus.block, ALG_NO_CELL }
                                             : no_focus);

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
refresh (AlgEditor *self, AlgEditorChanges changes)
{
  self->unannounced |= changes;
  follow_level (self, alg_document_get_level (self->document));
  update_runs (self);

  /* An amended document comes back here by its signal. */
  if (let_numbers_follow (self))
    return;
  changes = self->unannounced;
  self->unannounced = 0;
  g_signal_emit (self, changed_signal, 0, changes);
}

static void
on_document_changed (AlgEditor *self)
{
  refresh (self, ALG_CHANGED_DOCUMENT);
}

static void
on_run_finished (AlgEditor *self)
{
  refresh (self, ALG_CHANGED_RESULTS);
}

static void
on_playback_finished (AlgEditor *self)
{
  if (alg_editor_withholds_outcome (self)) {
    self->has_played_try = TRUE;
    refresh (self, ALG_CHANGED_VIEW);
  }
}

/* Stepping to the end counts as playing. */
static void
on_playback_changed (AlgEditor *self, AlgPlayback *playback)
{
  if (!alg_playback_is_playing (playback) && alg_playback_get_step (playback) != NULL &&
      alg_playback_get_position (playback) == alg_playback_get_length (playback))
    on_playback_finished (self);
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
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
  reveal_signal = g_signal_new ("reveal", ALG_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  blocks_replaced_signal = g_signal_new ("blocks-replaced", ALG_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  notice_signal = g_signal_new ("notice", ALG_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static AlgLiveRun *
create_run (AlgEditor *self)
{
  AlgLiveRun *run = alg_live_run_new ();

  g_signal_connect_object (run, "finished", G_CALLBACK (on_run_finished), self, G_CONNECT_SWAPPED);
  return run;
}

static void
alg_editor_init (AlgEditor *self)
{
  self->focus = no_focus;
  self->playback = alg_playback_new ();
  g_signal_connect_object (self->playback, "changed", G_CALLBACK (on_playback_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "finished", G_CALLBACK (on_playback_finished), self,
                           G_CONNECT_SWAPPED);
  self->solution_run = create_run (self);
  self->side_run = create_run (self);
  for (int i = 0; i < ALG_N_OVERLAYS; i++)
    self->overlays[i] = (AlgOverlay){ .trap = ALG_NO_CELL, .run = create_run (self) };
}

AlgEditor *
alg_editor_new (AlgDocument *document)
{
  AlgEditor *self = g_object_new (ALG_TYPE_EDITOR, NULL);
  g_autoptr (AlgLevel) attempt = attempt_from_starter (alg_document_get_level (document));

  self->document = g_object_ref (document);
  self->level = alg_level_ref (alg_document_get_level (document));
  self->attempts = alg_history_new (attempt);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);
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
  self->mode_time = alg_history_tick ();
  self->focus.block = 0;
  self->has_played_try = FALSE;
  clear_overlay (&self->overlays[ALG_OVERLAY_PREVIEW]);
  refresh (self, ALG_CHANGED_VIEW);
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
  refresh (self, ALG_CHANGED_VIEW);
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
alg_editor_has_try (AlgEditor *self)
{
  const AlgLevel *attempt = alg_history_get (self->attempts);
  g_autoptr (AlgProgram) unlocked = alg_program_clone (attempt->solution);

  return holds_work (attempt) && !alg_program_equal (unlocked, self->level->solution);
}

/* The time of the step that is next in line: the document's, or the try's. */
static gint64
choose_step (AlgEditor *self, gint64 document_time, gint64 try_time)
{
  if (self->mode != ALG_MODE_TRY)
    return document_time;
  return MAX (try_time, document_time > self->mode_time ? document_time : 0);
}

gint64
alg_editor_get_undo_time (AlgEditor *self)
{
  return choose_step (self, alg_document_get_undo_time (self->document),
                      alg_history_get_undo_time (self->attempts));
}

gint64
alg_editor_get_redo_time (AlgEditor *self)
{
  return choose_step (self, alg_document_get_redo_time (self->document),
                      alg_history_get_redo_time (self->attempts));
}

void
alg_editor_undo (AlgEditor *self)
{
  if (alg_editor_get_undo_time (self) == alg_document_get_undo_time (self->document)) {
    alg_document_undo (self->document);
  } else {
    alg_history_undo (self->attempts);
    refresh (self, ALG_CHANGED_VIEW);
  }
}

void
alg_editor_redo (AlgEditor *self)
{
  if (alg_editor_get_redo_time (self) == alg_document_get_redo_time (self->document)) {
    alg_document_redo (self->document);
  } else {
    alg_history_redo (self->attempts);
    refresh (self, ALG_CHANGED_VIEW);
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
alg_editor_withholds_outcome (AlgEditor *self)
{
  return self->mode == ALG_MODE_TRY && !self->has_played_try;
}

gboolean
alg_editor_solution_wins (AlgEditor *self)
{
  const AlgResult *result = alg_live_run_get_result (self->solution_run);

  return result != NULL && result->outcome == ALG_OUTCOME_WON && self->level->solution->length > 0;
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
    refresh (self, ALG_CHANGED_FOCUS);
  }
}

void
alg_editor_focus_cell (AlgEditor *self, AlgPoint cell)
{
  if (!alg_point_equal (self->focus.cell, cell)) {
    self->focus.cell = cell;
    refresh (self, ALG_CHANGED_FOCUS);
  }
}

void
alg_editor_reveal (AlgEditor *self, guint block, AlgPoint cell)
{
  /* A try has the starter's blocks too. */
  gboolean is_in_view = alg_program_find (alg_editor_get_program (self), block, NULL) != NULL;

  if (!is_in_view && alg_program_find (self->level->solution, block, NULL) != NULL)
    alg_editor_set_mode (self, ALG_MODE_SOLUTION);
  else if (!is_in_view && alg_program_find (self->level->starter, block, NULL) != NULL)
    alg_editor_set_mode (self, ALG_MODE_STARTER);
  self->focus = (AlgFocus){ block, cell };
  refresh (self, ALG_CHANGED_FOCUS);
  g_signal_emit (self, reveal_signal, 0);
}

const AlgOverlay *
alg_editor_get_overlay (AlgEditor *self, AlgOverlayPlace place)
{
  return &self->overlays[place];
}

AlgPathStyle
alg_editor_get_preview_style (AlgEditor *self)
{
  return self->overlays[ALG_OVERLAY_PREVIEW].program == self->overlays[ALG_OVERLAY_KEPT].program
             ? ALG_PATH_STYLE_KEPT
             : ALG_PATH_STYLE_RIVAL;
}

/* Takes over what @shown holds. */
static void
show_overlay (AlgEditor *self, AlgOverlayPlace place, AlgOverlay shown)
{
  AlgOverlay *overlay = &self->overlays[place];

  if (place == ALG_OVERLAY_PREVIEW && shown.program != NULL)
    alg_editor_set_mode (self, ALG_MODE_SOLUTION);
  shown.run = overlay->run;
  clear_overlay (overlay);
  *overlay = shown;
  refresh (self, ALG_CHANGED_VIEW);
}

void
alg_editor_set_overlay (AlgEditor *self, AlgOverlayPlace place, const char *label,
                        AlgProgram *program, AlgPoint trap)
{
  show_overlay (
      self, place,
      (AlgOverlay){ g_strdup (label), program != NULL ? alg_program_ref (program) : NULL, trap });
}

/* A proof serves every level with its puzzle, so the player's solution may have other ids than the
 * one in view. */
static GHashTable *
list_slipped_blocks (AlgEditor *self, const AlgPlayer *player)
{
  GHashTable *ids = alg_player_list_slipped_blocks (player);
  g_autoptr (GList) touched = g_hash_table_get_keys (ids);
  g_autoptr (AlgProgramDiff) diff =
      touched != NULL ? alg_program_diff_new (player->solution, self->level->solution) : NULL;

  for (GList *l = touched; l != NULL; l = l->next)
    if (alg_program_find (player->program, GPOINTER_TO_UINT (l->data), NULL) == NULL)
      g_hash_table_add (ids, g_hash_table_lookup (diff->partners, l->data));
  return ids;
}

void
alg_editor_preview_player (AlgEditor *self, AlgPlayer *player, AlgPoint trap)
{
  show_overlay (self, ALG_OVERLAY_PREVIEW,
                (AlgOverlay){ g_strdup (_ ("Simulated Player")), alg_program_ref (player->program),
                              trap, .player = alg_player_ref (player),
                              .slipped = list_slipped_blocks (self, player) });
}

void
alg_editor_close_overlay (AlgEditor *self, AlgOverlayPlace place)
{
  alg_editor_set_overlay (self, place, NULL, NULL, ALG_NO_CELL);
}
