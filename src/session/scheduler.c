#include "session/scheduler.h"

#include "session/job.h"

#define FIRST_TIMEOUT 4.0
#define DEEPER_FACTOR 8
#define KEPT_PROOFS 64

/* One stretch of work on a proof. */
typedef struct {
  AlgLevel *level;
  AlgGatherOptions options;
  AlgEvidence evidence;
} Stretch;

struct _AlgProof {
  GObject parent_instance;

  AlgScheduler *scheduler; /* NULL once that is gone. */
  AlgLevel *level;
  guint hash;

  AlgEvidence evidence;
  double timeout;
  gboolean suggests;
  gboolean is_due;           /* A job is to start when the one under way, if any, has ended. */
  gboolean has_been_in_view; /* It has had its time on all cores, or is due for that. */
  AlgJob *job;
  AlgPriority job_priority;
};

struct _AlgScheduler {
  GObject parent_instance;

  GHashTable *proofs;              /* All that are alive, without a reference. */
  GQueue kept;                     /* The latest first. */
  GQueue wanted[ALG_N_PRIORITIES]; /* A proof is in it once for each who wants it. */
  GPtrArray *running;              /* The proofs that have a job. */
  guint n_starts;
};

G_DEFINE_FINAL_TYPE (AlgProof, alg_proof, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (AlgScheduler, alg_scheduler, G_TYPE_OBJECT)

static guint changed_signal;

static void dispatch (AlgScheduler *self);

/* Jobs */

static void
stretch_free (gpointer data)
{
  Stretch *stretch = data;

  alg_level_unref (stretch->level);
  alg_evidence_clear (&stretch->evidence);
  g_free (stretch);
}

static AlgEvidence *
copy_evidence (const AlgEvidence *evidence)
{
  AlgEvidence *copy = g_new0 (AlgEvidence, 1);

  alg_evidence_set (copy, evidence);
  return copy;
}

static void
free_evidence (gpointer evidence)
{
  alg_evidence_clear (evidence);
  g_free (evidence);
}

static void
take_evidence (gpointer owner, gpointer evidence, gboolean is_last)
{
  g_autoptr (AlgProof) proof = g_object_ref (owner);

  alg_evidence_set (&proof->evidence, evidence);
  if (is_last) {
    g_clear_pointer (&proof->job, alg_job_drop);
    proof->is_due &= !alg_evidence_is_complete (&proof->evidence, proof->suggests);
    g_ptr_array_remove_fast (proof->scheduler->running, proof);
    dispatch (proof->scheduler);
  }
  g_signal_emit (proof, changed_signal, 0);
}

static void
post_progress (const AlgEvidence *evidence, gpointer job)
{
  alg_job_post (job, copy_evidence (evidence));
}

static gpointer
gather (AlgJob *job, gpointer input)
{
  Stretch *stretch = input;

  stretch->options.data = job;
  stretch->options.cancellable = alg_job_get_cancellable (job);
  if (!g_cancellable_is_cancelled (stretch->options.cancellable))
    alg_evidence_gather (&stretch->evidence, stretch->level, &stretch->options);
  return copy_evidence (&stretch->evidence);
}

static void
start_job (AlgScheduler *self, AlgProof *proof, AlgPriority priority)
{
  static const AlgJobKind kind = { gather, take_evidence, stretch_free, free_evidence };
  gboolean in_view = priority == ALG_PRIORITY_IN_VIEW;
  Stretch *stretch = g_new0 (Stretch, 1);

  stretch->level = alg_level_ref (proof->level);
  stretch->options = (AlgGatherOptions){
    { .timeout = proof->timeout, .threads = in_view ? 0 : 1, .memory = ALG_JOB_MEMORY },
    .depth = ALG_DEPTH_OPTIMUM,
    .suggests = proof->suggests && in_view,
    .progress = in_view ? post_progress : NULL,
  };
  alg_evidence_set (&stretch->evidence, &proof->evidence);

  proof->job = alg_job_start (&kind, stretch, proof);
  proof->job_priority = priority;
  proof->is_due = FALSE;
  self->n_starts++;
  g_ptr_array_add (self->running, g_object_ref (proof));
}

static gboolean
is_at_work (AlgProof *proof)
{
  return proof->job != NULL && !g_cancellable_is_cancelled (alg_job_get_cancellable (proof->job));
}

/* Ends the job under way, if any, for another that goes on from there. */
static void
put_aside (AlgProof *proof)
{
  if (is_at_work (proof)) {
    proof->is_due = TRUE;
    g_cancellable_cancel (alg_job_get_cancellable (proof->job));
  }
}

/* Deciding what runs */

static AlgPriority
find_top_priority (AlgScheduler *self)
{
  for (GList *l = self->wanted[ALG_PRIORITY_IN_VIEW].head; l != NULL; l = l->next)
    if (alg_proof_is_running (l->data))
      return ALG_PRIORITY_IN_VIEW;
  return ALG_PRIORITY_BACKGROUND;
}

static void
dispatch (AlgScheduler *self)
{
  AlgPriority priority = find_top_priority (self);
  GQueue *wanted = &self->wanted[priority];
  guint slots = priority == ALG_PRIORITY_IN_VIEW ? 1 : alg_scheduler_count_background_slots (self);
  guint busy = 0;

  for (guint i = 0; i < self->running->len; i++) {
    AlgProof *proof = self->running->pdata[i];

    if (proof->job_priority != priority || g_queue_find (wanted, proof) == NULL)
      put_aside (proof);
    busy += is_at_work (proof);
  }
  for (GList *l = wanted->head; l != NULL && busy < slots; l = l->next) {
    AlgProof *proof = l->data;

    if (proof->is_due && proof->job == NULL) {
      start_job (self, proof, priority);
      busy++;
    }
  }
}

/* Proofs */

static void
keep (AlgScheduler *self, AlgProof *proof)
{
  if (!g_queue_remove (&self->kept, proof))
    g_object_ref (proof);
  g_queue_push_head (&self->kept, proof);
  if (self->kept.length > KEPT_PROOFS)
    g_object_unref (g_queue_pop_tail (&self->kept));
}

void
alg_proof_want (AlgProof *self, AlgPriority priority)
{
  if (self->scheduler == NULL)
    return;
  if (priority == ALG_PRIORITY_IN_VIEW) {
    self->is_due |= !self->has_been_in_view && alg_proof_can_deepen (self);
    self->has_been_in_view = TRUE;
    keep (self->scheduler, self);
  }
  g_queue_push_tail (&self->scheduler->wanted[priority], self);
  dispatch (self->scheduler);
}

void
alg_proof_unwant (AlgProof *self, AlgPriority priority)
{
  if (self->scheduler == NULL)
    return;
  g_queue_remove (&self->scheduler->wanted[priority], self);
  dispatch (self->scheduler);
}

const AlgEvidence *
alg_proof_get_evidence (AlgProof *self)
{
  return &self->evidence;
}

gboolean
alg_proof_is_running (AlgProof *self)
{
  return self->is_due || self->job != NULL;
}

gboolean
alg_proof_can_deepen (AlgProof *self)
{
  return !alg_proof_is_running (self) &&
         !alg_evidence_is_complete (&self->evidence, self->suggests);
}

static void
go_on (AlgProof *self)
{
  put_aside (self);
  self->is_due |= !alg_evidence_is_complete (&self->evidence, self->suggests);
  if (self->scheduler != NULL)
    dispatch (self->scheduler);
  g_signal_emit (self, changed_signal, 0);
}

void
alg_proof_set_suggests (AlgProof *self, gboolean suggests)
{
  gboolean changes = self->suggests != suggests;

  self->suggests = suggests;
  if (changes && (suggests || self->job != NULL))
    go_on (self);
}

void
alg_proof_deepen (AlgProof *self)
{
  if (alg_proof_can_deepen (self)) {
    self->timeout *= DEEPER_FACTOR;
    go_on (self);
  }
}

void
alg_proof_stop (AlgProof *self)
{
  put_aside (self);
  self->is_due = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
alg_proof_finalize (GObject *object)
{
  AlgProof *self = ALG_PROOF (object);

  if (self->scheduler != NULL)
    g_hash_table_remove (self->scheduler->proofs, self);
  alg_evidence_clear (&self->evidence);
  alg_level_unref (self->level);
  G_OBJECT_CLASS (alg_proof_parent_class)->finalize (object);
}

static void
alg_proof_class_init (AlgProofClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_proof_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_PROOF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
alg_proof_init (AlgProof *self)
{
  self->timeout = FIRST_TIMEOUT;
  self->is_due = TRUE;
}

/* The scheduler */

static guint
hash_puzzle (const AlgLevel *level)
{
  const AlgBoard *board = &level->board;
  const guint parts[] = {
    board->mouse.x,       board->mouse.y,        board->mouse.direction,
    board->target.x,      board->target.y,       level->palette,
    level->starter->size, level->solution->size, (guint) alg_program_static_cycles (level->solution)
  };
  guint hash = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    hash = hash * 31 + parts[i];
  for (int y = 0; y < board->map->height; y++)
    for (int x = 0; x < board->map->width; x++)
      hash = hash * 31 + board->map->rows[y][x];
  return hash;
}

static guint
hash_proof (gconstpointer proof)
{
  return ((const AlgProof *) proof)->hash;
}

static gboolean
proofs_equal (gconstpointer a, gconstpointer b)
{
  return a == b ||
         alg_level_same_puzzle (((const AlgProof *) a)->level, ((const AlgProof *) b)->level);
}

AlgProof *
alg_scheduler_find_proof (AlgScheduler *self, AlgLevel *level)
{
  const AlgProof key = { .level = level, .hash = hash_puzzle (level) };
  AlgProof *proof = g_hash_table_lookup (self->proofs, &key);

  if (proof != NULL)
    return g_object_ref (proof);
  proof = g_object_new (ALG_TYPE_PROOF, NULL);
  proof->scheduler = self;
  proof->level = alg_level_ref (level);
  proof->hash = key.hash;
  g_hash_table_add (self->proofs, proof);
  return proof;
}

/* One core is left to the window. */
guint
alg_scheduler_count_background_slots (AlgScheduler *self)
{
  return MAX (g_get_num_processors (), 2) - 1;
}

guint
alg_scheduler_count_starts (AlgScheduler *self)
{
  return self->n_starts;
}

static void
alg_scheduler_finalize (GObject *object)
{
  AlgScheduler *self = ALG_SCHEDULER (object);
  GHashTableIter iter;
  AlgProof *proof;

  g_hash_table_iter_init (&iter, self->proofs);
  while (g_hash_table_iter_next (&iter, (gpointer *) &proof, NULL))
    proof->scheduler = NULL;
  for (guint i = 0; i < self->running->len; i++)
    g_clear_pointer (&ALG_PROOF (self->running->pdata[i])->job, alg_job_drop);

  g_ptr_array_unref (self->running);
  g_hash_table_unref (self->proofs);
  g_queue_clear_full (&self->kept, g_object_unref);
  for (int i = 0; i < ALG_N_PRIORITIES; i++)
    g_queue_clear (&self->wanted[i]);
  G_OBJECT_CLASS (alg_scheduler_parent_class)->finalize (object);
}

static void
alg_scheduler_class_init (AlgSchedulerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_scheduler_finalize;
}

static void
alg_scheduler_init (AlgScheduler *self)
{
  self->proofs = g_hash_table_new (hash_proof, proofs_equal);
  self->running = g_ptr_array_new_with_free_func (g_object_unref);
}

AlgScheduler *
alg_scheduler_new (void)
{
  return g_object_new (ALG_TYPE_SCHEDULER, NULL);
}
