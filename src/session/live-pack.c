#include "session/live-pack.h"

#include "session/pack-listing.h"
#include "session/releasing.h"

#define SETTLE_DELAY_MS 200
#define FEEDING_TIME (2 * G_TIME_SPAN_MILLISECOND)

struct _AlgLivePack {
  GObject parent_instance;

  char *folder, *error;
  AlgPackListing *listing;
  gboolean is_outdated;
  guint n_changes; /* That the studio is making. */

  GFileMonitor *monitor;
  guint settle_source;
  GCancellable *scan; /* Set while one runs. */
  gboolean scan_again;

  AlgScheduler *scheduler;
  gboolean searches;
  GPtrArray *wanted; /* AlgProof */
  guint next_to_search, feed_source;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (AlgLivePack, alg_live_pack, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint changed_signal, pack_changed_signal;

/* The list */

static guint
count_levels (const AlgPackListing *listing)
{
  return listing != NULL ? listing->levels->len : 0;
}

static AlgPackLevel *
get_level (const AlgPackListing *listing, guint position)
{
  return position < count_levels (listing) ? listing->levels->pdata[position] : NULL;
}

AlgPackLevel *
alg_live_pack_get_level (AlgLivePack *self, guint position)
{
  return get_level (self->listing, position);
}

static GType
get_item_type (GListModel *model)
{
  return ALG_TYPE_PACK_LEVEL;
}

static guint
get_n_items (GListModel *model)
{
  return count_levels (ALG_LIVE_PACK (model)->listing);
}

static gpointer
get_item (GListModel *model, guint position)
{
  AlgPackLevel *level = get_level (((AlgLivePack *) model)->listing, position);

  return level != NULL ? g_object_ref (level) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

/* Searching, a few levels at a time, so that a large folder costs the scheduler nothing */

static void queue_feeding (AlgLivePack *self);

static void
take_evidence (AlgLivePack *self, AlgPackLevel *level)
{
  const AlgEvidence *evidence = alg_proof_get_evidence (level->proof);
  AlgFacts facts = { level->file->path, level->file->level, NULL, self->listing->pack, *evidence };
  g_autoptr (AlgCrowd) earlier = NULL;
  g_autoptr (AlgAssessment) assessment = NULL;

  /* A tab may have stopped the search before it began. */
  if (evidence->optimum == NULL)
    return;
  earlier = alg_facts_run_earlier (&facts, ALG_CROWD_FRAME_BUDGET, &(AlgLimits){});
  facts.earlier = earlier;
  assessment = alg_assessment_new (&facts);
  alg_pack_level_set (level, level->file, assessment);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_proof_changed (AlgPackLevel *level, AlgProof *proof)
{
  AlgLivePack *self = level->owner;

  if (self == NULL || alg_proof_is_running (proof))
    return;
  take_evidence (self, level);
  queue_feeding (self);
}

static void
search_level (AlgLivePack *self, AlgPackLevel *level)
{
  /* Before the old one is dropped, since a renamed level has the same. */
  AlgProof *proof = alg_scheduler_find_proof (self->scheduler, level->file->level);

  alg_pack_level_drop_proof (level);
  level->proof = proof;
  level->proof_handler =
      g_signal_connect_swapped (proof, "changed", G_CALLBACK (on_proof_changed), level);

  if (!alg_proof_is_running (proof)) {
    take_evidence (self, level);
  } else if (!g_ptr_array_find (self->wanted, proof, NULL)) {
    g_ptr_array_add (self->wanted, g_object_ref (proof));
    alg_proof_want (proof, ALG_PRIORITY_BACKGROUND);
  }
}

static void
unwant (gpointer proof)
{
  alg_proof_unwant (proof, ALG_PRIORITY_BACKGROUND);
  g_object_unref (proof);
}

static gboolean
feed (gpointer data)
{
  AlgLivePack *self = data;
  gint64 deadline = g_get_monotonic_time () + FEEDING_TIME;
  AlgPackLevel *level;

  for (guint i = self->wanted->len; i-- > 0;)
    if (!alg_proof_is_running (self->wanted->pdata[i]))
      g_ptr_array_remove_index (self->wanted, i);

  /* One more than can run, so that no worker waits for this thread. */
  while (self->wanted->len <= alg_scheduler_count_background_slots (self->scheduler) &&
         (level = get_level (self->listing, self->next_to_search)) != NULL) {
    self->next_to_search++;
    if (level->assessment->is_provisional)
      search_level (self, level);
    if (g_get_monotonic_time () > deadline)
      return G_SOURCE_CONTINUE;
  }
  self->feed_source = 0;
  return G_SOURCE_REMOVE;
}

static void
queue_feeding (AlgLivePack *self)
{
  if (self->searches && self->feed_source == 0)
    self->feed_source = g_idle_add (feed, self);
}

static void
restart_searching (AlgLivePack *self)
{
  g_clear_handle_id (&self->feed_source, g_source_remove);
  self->next_to_search = 0;
  queue_feeding (self);
}

void
alg_live_pack_set_searches (AlgLivePack *self, gboolean searches)
{
  self->searches = searches;
  g_ptr_array_set_size (self->wanted, 0);
  restart_searching (self);
}

/* Reading */

static void
emit_pack_changed (AlgLivePack *self)
{
  g_signal_emit (self, pack_changed_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

/* Only the stretch that differs, so that a list keeps its place and its rows. */
static void
emit_items_changed (AlgLivePack *self, const AlgPackListing *old)
{
  guint old_end = count_levels (old), new_end = count_levels (self->listing), first = 0;

  while (first < MIN (old_end, new_end) &&
         get_level (old, first) == get_level (self->listing, first))
    first++;
  for (; first < MIN (old_end, new_end) &&
         get_level (old, old_end - 1) == get_level (self->listing, new_end - 1);
       new_end--)
    old_end--;
  if (old_end > first || new_end > first)
    g_list_model_items_changed (G_LIST_MODEL (self), first, old_end - first, new_end - first);
}

/* A level may outlive its pack, in a row or in a listing that waits to be freed. */
static void
set_owner (const AlgPackListing *listing, AlgLivePack *owner)
{
  for (guint i = 0; i < count_levels (listing); i++)
    get_level (listing, i)->owner = owner;
}

static void
update_levels (const AlgPackListing *listing)
{
  GPtrArray *outdated =
      g_ptr_array_new_full (listing->changed->len, (GDestroyNotify) alg_assessment_unref);

  for (guint i = 0; i < listing->changed->len; i++) {
    guint position = g_array_index (listing->changed, guint, i);
    const AlgPackEntry *entry = listing->entries->pdata[position];
    AlgPackLevel *level = get_level (listing, position);

    g_ptr_array_add (outdated, alg_assessment_ref (level->assessment));
    alg_pack_level_set (level, entry->file, entry->assessment);
  }
  alg_release_in_thread (outdated, (GDestroyNotify) g_ptr_array_unref);
}

/* Takes over @listing, which may be NULL. */
static void
take_listing (AlgLivePack *self, AlgPackListing *listing)
{
  g_autoptr (AlgPackListing) old = self->listing;

  self->listing = listing;
  set_owner (old, NULL);
  set_owner (listing, self);
  if (listing != NULL)
    update_levels (listing);
  emit_items_changed (self, old);
  restart_searching (self);
}

typedef struct {
  AlgLivePack *pack; /* Not to be touched once the scan is cancelled. */
  char *folder;
  AlgPackListing *earlier, *listing;
  GError *error;
} Scan;

static void
scan_folder (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Scan *scan = data;

  scan->listing = alg_pack_listing_read (scan->folder, scan->earlier, cancellable, &scan->error);
  g_task_return_boolean (task, TRUE);
}

static void
on_scanned (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Scan *scan = data;
  g_autoptr (AlgPackListing) listing = scan->listing;
  g_autoptr (GError) error = scan->error;
  AlgLivePack *self = scan->pack;

  g_free (scan->folder);
  g_clear_pointer (&scan->earlier, alg_pack_listing_unref);
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  g_clear_object (&self->scan);
  g_free (self->error);
  self->error = error != NULL ? g_strdup (error->message) : NULL;
  self->is_outdated = FALSE;
  take_listing (self, g_steal_pointer (&listing));
  if (self->scan_again)
    alg_live_pack_rescan (self);
  emit_pack_changed (self);
}

void
alg_live_pack_rescan (AlgLivePack *self)
{
  g_autoptr (GTask) task = NULL;
  Scan *scan;

  self->scan_again = self->scan != NULL;
  if (self->scan_again || self->n_changes > 0)
    return;

  scan = g_new (Scan, 1);
  *scan = (Scan){ self, g_strdup (self->folder),
                  self->listing != NULL ? alg_pack_listing_ref (self->listing) : NULL };
  self->scan = g_cancellable_new ();
  task = g_task_new (NULL, self->scan, on_scanned, scan);
  g_task_set_task_data (task, scan, NULL);
  g_task_run_in_thread (task, scan_folder);
}

static void
cancel_scan (AlgLivePack *self)
{
  g_cancellable_cancel (self->scan);
  g_clear_object (&self->scan);
}

static void
on_settled (gpointer data)
{
  AlgLivePack *self = data;

  self->settle_source = 0;
  alg_live_pack_rescan (self);
}

static void
on_folder_event (AlgLivePack *self)
{
  if (self->settle_source == 0)
    self->settle_source = g_timeout_add_once (SETTLE_DELAY_MS, on_settled, self);
}

static void
stop_watching (AlgLivePack *self)
{
  g_clear_handle_id (&self->settle_source, g_source_remove);
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

static void
start_watching (AlgLivePack *self)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->folder);

  self->monitor = g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_folder_event), self,
                             G_CONNECT_SWAPPED);
  alg_live_pack_rescan (self);
}

/* The monitor rests too: a move of many files would flood the main loop with its events. */
void
alg_live_pack_begin_change (AlgLivePack *self)
{
  self->n_changes++;
  self->is_outdated = TRUE;
  cancel_scan (self);
  stop_watching (self);
  emit_pack_changed (self);
}

void
alg_live_pack_end_change (AlgLivePack *self)
{
  if (--self->n_changes == 0)
    start_watching (self);
}

static void
alg_live_pack_finalize (GObject *object)
{
  AlgLivePack *self = ALG_LIVE_PACK (object);

  cancel_scan (self);
  stop_watching (self);
  g_clear_handle_id (&self->feed_source, g_source_remove);
  g_ptr_array_unref (self->wanted);
  set_owner (self->listing, NULL);
  g_clear_pointer (&self->listing, alg_pack_listing_unref);
  g_object_unref (self->scheduler);
  g_free (self->folder);
  g_free (self->error);
  G_OBJECT_CLASS (alg_live_pack_parent_class)->finalize (object);
}

static void
alg_live_pack_class_init (AlgLivePackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_live_pack_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_LIVE_PACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  pack_changed_signal = g_signal_new ("pack-changed", ALG_TYPE_LIVE_PACK, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
alg_live_pack_init (AlgLivePack *self)
{
  self->wanted = g_ptr_array_new_with_free_func (unwant);
  self->is_outdated = TRUE;
}

AlgLivePack *
alg_live_pack_new (const char *folder, AlgScheduler *scheduler)
{
  AlgLivePack *self = g_object_new (ALG_TYPE_LIVE_PACK, NULL);

  self->folder = g_strdup (folder);
  self->scheduler = g_object_ref (scheduler);
  start_watching (self);
  return self;
}

const char *
alg_live_pack_get_folder (AlgLivePack *self)
{
  return self->folder;
}

AlgPack *
alg_live_pack_get_pack (AlgLivePack *self)
{
  return self->listing != NULL ? self->listing->pack : NULL;
}

const AlgAssessment *
alg_live_pack_get_index_assessment (AlgLivePack *self)
{
  return self->listing != NULL ? self->listing->index_assessment : NULL;
}

gboolean
alg_live_pack_is_outdated (AlgLivePack *self)
{
  return self->is_outdated;
}

const char *
alg_live_pack_get_error (AlgLivePack *self)
{
  return self->error;
}
