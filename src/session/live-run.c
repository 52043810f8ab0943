#include "session/live-run.h"

/* In the simulator's units of work: a few milliseconds, and a fraction of a second. */
#define FRAME_BUDGET 100000
#define HURRY_BUDGET 30000000

typedef struct {
  AlgBoard board;
  AlgProgram *program;
  AlgFocus focus;
} Question;

typedef struct {
  AlgProfile *profile;
  AlgPath *safe_path;
} Answer;

struct _AlgLiveRun {
  GObject parent_instance;

  Question *question;
  Answer *answer;
  GCancellable *worker;
};

G_DEFINE_FINAL_TYPE (AlgLiveRun, alg_live_run, G_TYPE_OBJECT)

static guint finished_signal;

static void
question_clear (gpointer data)
{
  Question *question = data;

  alg_map_unref (question->board.map);
  alg_program_unref (question->program);
}

static void
question_unref (gpointer question)
{
  g_atomic_rc_box_release_full (question, question_clear);
}

static void
answer_free (gpointer data)
{
  Answer *answer = data;

  alg_profile_free (answer->profile);
  g_clear_pointer (&answer->safe_path, alg_path_free);
  g_free (answer);
}

/* NULL if a limited @budget did not suffice. */
static AlgRun *
run_within (const AlgBoard *board, AlgProgram *program, guint64 budget, GCancellable *cancellable)
{
  g_autoptr (AlgRun) run = alg_run_new_full (board, program, budget, cancellable);

  if (budget != ALG_RUN_NO_BUDGET && alg_run_get_result (run)->outcome == ALG_OUTCOME_UNFINISHED)
    return NULL;
  return g_steal_pointer (&run);
}

static Answer *
find_answer (const Question *question, guint64 budget, GCancellable *cancellable)
{
  g_autoptr (AlgRun) run = run_within (&question->board, question->program, budget, cancellable);
  Answer answer = { 0 };

  if (run == NULL)
    return NULL;

  if (alg_run_get_result (run)->outcome == ALG_OUTCOME_TRAPPED) {
    g_auto (AlgBoard) safe = alg_board_with_cell (
        &question->board, alg_pose_cell (alg_run_get_result (run)->end), ALG_CELL_GROUND);
    g_autoptr (AlgRun) safe_run = run_within (&safe, question->program, budget, cancellable);

    if (safe_run == NULL)
      return NULL;
    answer.safe_path = alg_path_new (safe_run);
  }
  answer.profile = alg_profile_new (run, question->focus, cancellable);
  return g_memdup2 (&answer, sizeof answer);
}

static void
work (GTask *task, gpointer source, gpointer question, GCancellable *cancellable)
{
  g_task_return_pointer (task, find_answer (question, ALG_RUN_NO_BUDGET, cancellable), answer_free);
}

static void
stop_worker (AlgLiveRun *self)
{
  g_cancellable_cancel (self->worker);
  g_clear_object (&self->worker);
}

static void
take_answer (AlgLiveRun *self, Answer *answer)
{
  stop_worker (self);
  g_clear_pointer (&self->answer, answer_free);
  self->answer = answer;
}

static void
on_worked (GObject *source, GAsyncResult *result, gpointer self)
{
  /* A cancelled task gives nothing, and @self may be gone by then. */
  Answer *answer = g_task_propagate_pointer (G_TASK (result), NULL);

  if (answer != NULL) {
    take_answer (self, answer);
    g_signal_emit (self, finished_signal, 0);
  }
}

static void
start_worker (AlgLiveRun *self)
{
  g_autoptr (GTask) task = NULL;

  stop_worker (self);
  self->worker = g_cancellable_new ();
  task = g_task_new (NULL, self->worker, on_worked, self);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->question), question_unref);
  g_task_run_in_thread (task, work);
}

void
alg_live_run_update (AlgLiveRun *self, const AlgBoard *board, AlgProgram *program, AlgFocus focus)
{
  Question *old = self->question;
  gboolean same_run =
      old != NULL && old->program == program && alg_board_equal (&old->board, board);
  Answer *answer;

  if (same_run && old->focus.block == focus.block && alg_point_equal (old->focus.cell, focus.cell))
    return;

  self->question = NULL;
  if (program != NULL) {
    self->question = g_atomic_rc_box_new (Question);
    *self->question = (Question){ *board, alg_program_ref (program), focus };
    alg_map_ref (board->map);
  }
  g_clear_pointer (&old, question_unref);

  answer = program != NULL ? find_answer (self->question, FRAME_BUDGET, NULL) : NULL;
  /* When only the focus has moved, the old verdict still holds. */
  if (answer != NULL || !same_run)
    take_answer (self, answer);
  if (answer == NULL && program != NULL)
    start_worker (self);
}

void
alg_live_run_hurry (AlgLiveRun *self)
{
  Answer *answer;

  if (self->answer == NULL && self->question != NULL &&
      (answer = find_answer (self->question, HURRY_BUDGET, NULL)) != NULL) {
    take_answer (self, answer);
    g_signal_emit (self, finished_signal, 0);
  }
}

AlgProgram *
alg_live_run_get_program (AlgLiveRun *self)
{
  return self->question != NULL ? self->question->program : NULL;
}

const AlgProfile *
alg_live_run_get_profile (AlgLiveRun *self)
{
  return self->answer != NULL ? self->answer->profile : NULL;
}

const AlgResult *
alg_live_run_get_result (AlgLiveRun *self)
{
  return self->answer != NULL ? alg_run_get_result (self->answer->profile->run) : NULL;
}

AlgPath *
alg_live_run_get_safe_path (AlgLiveRun *self)
{
  return self->answer != NULL ? self->answer->safe_path : NULL;
}

static void
alg_live_run_finalize (GObject *object)
{
  AlgLiveRun *self = ALG_LIVE_RUN (object);

  take_answer (self, NULL);
  g_clear_pointer (&self->question, question_unref);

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
