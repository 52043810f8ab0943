#include "session/live-run.h"

/* In the simulator's units of work: a few milliseconds. */
#define FRAME_BUDGET 100000

/* What is asked for, and then what was found. */
typedef struct {
  AlgBoard board;
  AlgProgram *program;
  AlgFocus focus;
  AlgRun *run; /* If it is given, only the profile is made. */

  AlgProfile *profile;
  AlgPath *safe_path;
} Measuring;

struct _AlgLiveRun {
  GObject parent_instance;

  AlgBoard board;
  AlgProgram *program;
  AlgFocus focus;

  AlgProfile *profile;
  AlgProfile *outgoing; /* Of the map before, while there is no other. */
  AlgPath *safe_path;
  gboolean is_heavy;
  GCancellable *worker;
};

G_DEFINE_FINAL_TYPE (AlgLiveRun, alg_live_run, G_TYPE_OBJECT)

static guint finished_signal;

static void catch_up (AlgLiveRun *self);

static Measuring *
measuring_new (AlgLiveRun *self)
{
  Measuring measuring = { self->board, alg_program_ref (self->program), self->focus,
                          self->profile != NULL ? alg_run_ref (self->profile->run) : NULL };

  alg_map_ref (self->board.map);
  return g_memdup2 (&measuring, sizeof measuring);
}

static void
measuring_free (Measuring *measuring)
{
  alg_board_clear (&measuring->board);
  alg_program_unref (measuring->program);
  g_clear_pointer (&measuring->run, alg_run_unref);
  g_clear_pointer (&measuring->profile, alg_profile_free);
  g_clear_pointer (&measuring->safe_path, alg_path_free);
  g_free (measuring);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Measuring, measuring_free)

/* NULL if a limited @budget did not suffice. */
static AlgRun *
run_within (const AlgBoard *board, AlgProgram *program, guint64 budget, GCancellable *cancellable)
{
  g_autoptr (AlgRun) run = alg_run_new_full (board, program, budget, cancellable);

  if (budget != ALG_RUN_NO_BUDGET && alg_run_get_result (run)->outcome == ALG_OUTCOME_UNFINISHED)
    return NULL;
  return g_steal_pointer (&run);
}

static gboolean
run_program (Measuring *measuring, guint64 budget, GCancellable *cancellable)
{
  const AlgResult *result;

  if ((measuring->run = run_within (&measuring->board, measuring->program, budget, cancellable)) ==
      NULL)
    return FALSE;
  result = alg_run_get_result (measuring->run);
  if (result->outcome == ALG_OUTCOME_TRAPPED) {
    g_auto (AlgBoard) safe =
        alg_board_with_cell (&measuring->board, alg_pose_cell (result->end), ALG_CELL_GROUND);
    g_autoptr (AlgRun) safe_run = run_within (&safe, measuring->program, budget, cancellable);

    if (safe_run == NULL)
      return FALSE;
    measuring->safe_path = alg_path_new (safe_run);
  }
  return TRUE;
}

static gboolean
measure (Measuring *measuring, guint64 budget, GCancellable *cancellable)
{
  if (measuring->run == NULL && !run_program (measuring, budget, cancellable))
    return FALSE;
  measuring->profile = alg_profile_new (measuring->run, measuring->focus, cancellable);
  return TRUE;
}

static void
take_answer (AlgLiveRun *self, Measuring *measuring)
{
  g_clear_pointer (&self->outgoing, alg_profile_free);
  g_clear_pointer (&self->profile, alg_profile_free);
  self->profile = g_steal_pointer (&measuring->profile);
  if (measuring->safe_path != NULL)
    self->safe_path = g_steal_pointer (&measuring->safe_path);
}

static void
work (GTask *task, gpointer source, gpointer measuring, GCancellable *cancellable)
{
  g_task_return_boolean (task, measure (measuring, ALG_RUN_NO_BUDGET, cancellable));
}

static void
on_worked (GObject *source, GAsyncResult *result, gpointer data)
{
  AlgLiveRun *self = data;

  /* A cancelled task fails, and @self may be gone by then. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  g_clear_object (&self->worker);
  take_answer (self, g_task_get_task_data (G_TASK (result)));
  catch_up (self);
  g_signal_emit (self, finished_signal, 0);
}

static gboolean
is_current (AlgLiveRun *self)
{
  return self->profile != NULL && self->profile->focus.block == self->focus.block &&
         alg_point_equal (self->profile->focus.cell, self->focus.cell);
}

/* A worker is left to finish, however often the focus moves meanwhile. */
static void
catch_up (AlgLiveRun *self)
{
  g_autoptr (Measuring) quick = NULL;
  g_autoptr (GTask) task = NULL;

  if (self->program == NULL || self->worker != NULL || is_current (self))
    return;

  quick = measuring_new (self);
  if (!self->is_heavy && measure (quick, FRAME_BUDGET, NULL)) {
    take_answer (self, quick);
    return;
  }
  self->is_heavy = TRUE;
  self->worker = g_cancellable_new ();
  task = g_task_new (NULL, self->worker, on_worked, self);
  g_task_set_task_data (task, measuring_new (self), (GDestroyNotify) measuring_free);
  g_task_run_in_thread (task, work);
}

static void
forget_run (AlgLiveRun *self)
{
  g_cancellable_cancel (self->worker);
  g_clear_object (&self->worker);
  g_clear_pointer (&self->outgoing, alg_profile_free);
  g_clear_pointer (&self->profile, alg_profile_free);
  g_clear_pointer (&self->safe_path, alg_path_free);
  g_clear_pointer (&self->program, alg_program_unref);
  alg_board_clear (&self->board);
  self->is_heavy = FALSE;
}

static gboolean
is_repainting (AlgLiveRun *self, const AlgBoard *board, const AlgProgram *program)
{
  return program != NULL && program == self->program &&
         board->map->width == self->board.map->width &&
         board->map->height == self->board.map->height;
}

gboolean
alg_live_run_update (AlgLiveRun *self, const AlgBoard *board, AlgProgram *program, AlgFocus focus)
{
  gboolean is_new =
      program != self->program || (program != NULL && !alg_board_equal (&self->board, board));

  if (is_new) {
    AlgProfile **shown = self->profile != NULL ? &self->profile : &self->outgoing;
    AlgProfile *outgoing = is_repainting (self, board, program) ? g_steal_pointer (shown) : NULL;

    forget_run (self);
    self->outgoing = outgoing;
  }
  if (is_new && program != NULL) {
    self->board = *board;
    alg_map_ref (board->map);
    self->program = alg_program_ref (program);
  }
  self->focus = focus;
  catch_up (self);
  return is_new;
}

AlgProgram *
alg_live_run_get_program (AlgLiveRun *self)
{
  return self->program;
}

const AlgProfile *
alg_live_run_get_profile (AlgLiveRun *self)
{
  return self->profile;
}

const AlgProfile *
alg_live_run_get_shown_profile (AlgLiveRun *self)
{
  return self->profile != NULL ? self->profile : self->outgoing;
}

const AlgResult *
alg_live_run_get_result (AlgLiveRun *self)
{
  return self->profile != NULL ? alg_run_get_result (self->profile->run) : NULL;
}

AlgCosts
alg_live_run_measure_costs (AlgLiveRun *self)
{
  if (self->profile == NULL || self->is_heavy)
    return (AlgCosts){};
  return alg_costs_measure (self->profile->run, &(AlgRunLimits){});
}

AlgPath *
alg_live_run_get_safe_path (AlgLiveRun *self)
{
  return self->safe_path;
}

static void
alg_live_run_finalize (GObject *object)
{
  forget_run (ALG_LIVE_RUN (object));
  G_OBJECT_CLASS (alg_live_run_parent_class)->finalize (object);
}

static void
alg_live_run_class_init (AlgLiveRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_live_run_finalize;
  finished_signal = g_signal_new ("finished", ALG_TYPE_LIVE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
alg_live_run_init (AlgLiveRun *self)
{
}

AlgLiveRun *
alg_live_run_new (void)
{
  return g_object_new (ALG_TYPE_LIVE_RUN, NULL);
}
