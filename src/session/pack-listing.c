#include "session/pack-listing.h"

#include "check/folder-rules.h"

/* A heavier run waits for the search, so that one level cannot hold up the list. */
#define RUN_BUDGET 2000000
#define FREED_AT_A_TIME 200U

static void
clear_entry (gpointer data)
{
  AlgPackEntry *entry = data;

  alg_pack_file_unref (entry->file);
  alg_assessment_unref (entry->assessment);
  g_free (entry->folder_findings);
  g_object_unref (entry->level);
}

static void
entry_unref (gpointer entry)
{
  g_atomic_rc_box_release_full (entry, clear_entry);
}

static char *
describe_folder_findings (const AlgPack *pack, const AlgPackFile *file)
{
  g_autoptr (GPtrArray) findings = alg_findings_new ();
  GString *text = g_string_new (NULL);

  alg_folder_rules_check_level (pack, file->name, file->level, findings);
  for (guint i = 0; i < findings->len; i++) {
    const AlgFinding *finding = findings->pdata[i];

    g_string_append_printf (text, "%d %s\n", finding->severity, finding->message);
  }
  return g_string_free (text, FALSE);
}

static AlgAssessment *
assess_quickly (const AlgPack *pack, const AlgPackFile *file)
{
  AlgFacts facts = { file->path, file->level, file->error, pack,
                     .is_provisional = file->level != NULL };

  if (file->level != NULL) {
    g_autoptr (AlgRun) run =
        alg_run_new_full (&file->level->board, file->level->solution, RUN_BUDGET, NULL);

    facts.evidence.result = *alg_run_get_result (run);
    facts.evidence.is_measured = facts.evidence.result.outcome != ALG_OUTCOME_UNFINISHED;
  }
  return alg_assessment_new (&facts);
}

/* @old is the entry of the same level in the earlier listing, or NULL. */
static void
add_entry (AlgPackListing *listing, AlgPackFile *file, AlgPackEntry *old)
{
  g_autofree char *folder_findings = describe_folder_findings (listing->pack, file);
  AlgPackEntry *entry;

  if (old != NULL && old->file == file && g_str_equal (old->folder_findings, folder_findings)) {
    g_ptr_array_add (listing->entries, g_atomic_rc_box_acquire (old));
    return;
  }

  entry = g_atomic_rc_box_new (AlgPackEntry);
  *entry = (AlgPackEntry){ alg_pack_file_ref (file), assess_quickly (listing->pack, file),
                           g_steal_pointer (&folder_findings),
                           old != NULL ? g_object_ref (old->level)
                                       : g_object_new (ALG_TYPE_PACK_LEVEL, NULL) };
  g_ptr_array_add (listing->entries, entry);
  if (old != NULL)
    g_ptr_array_add (listing->changed, entry);
  else
    alg_pack_level_set (entry->level, file, entry->assessment);
}

/* From the surest sign that two files are one level to the weakest. */
typedef enum {
  BY_FILE,
  BY_ID,
  BY_NAME,
  N_CRITERIA,
} Criterion;

static gconstpointer
get_key (const AlgPackFile *file, Criterion criterion)
{
  return criterion == BY_FILE ? (gconstpointer) file : criterion == BY_ID ? file->id : file->name;
}

/* Moves entries from @unmatched, where they leave a NULL, to their files' places in @matches. */
static void
match_by (Criterion criterion, GPtrArray *unmatched, const GPtrArray *files, GPtrArray *matches)
{
  g_autoptr (GHashTable) places = criterion == BY_FILE ? g_hash_table_new (NULL, NULL)
                                                       : g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < unmatched->len; i++) {
    const AlgPackEntry *entry = unmatched->pdata[i];

    if (entry != NULL && get_key (entry->file, criterion) != NULL)
      g_hash_table_insert (places, (gpointer) get_key (entry->file, criterion),
                           &unmatched->pdata[i]);
  }
  for (guint i = 0; i < files->len; i++) {
    gconstpointer key = matches->pdata[i] == NULL ? get_key (files->pdata[i], criterion) : NULL;
    gpointer *place = key != NULL ? g_hash_table_lookup (places, key) : NULL;

    if (place != NULL)
      matches->pdata[i] = g_steal_pointer (place);
  }
}

AlgPackListing *
alg_pack_listing_read (const char *folder, const AlgPackListing *earlier, GCancellable *cancellable,
                       GError **error)
{
  AlgPack *pack =
      alg_pack_read (folder, earlier != NULL ? earlier->pack : NULL, cancellable, error);
  g_autoptr (GPtrArray) unmatched = g_ptr_array_new ();
  g_autoptr (GPtrArray) matches = g_ptr_array_new ();
  AlgPackListing *listing;

  if (pack == NULL)
    return NULL;
  listing = g_atomic_rc_box_new (AlgPackListing);
  *listing = (AlgPackListing){ pack, alg_assess_index (pack),
                               g_ptr_array_new_with_free_func (entry_unref), g_ptr_array_new () };

  if (earlier != NULL)
    g_ptr_array_extend (unmatched, earlier->entries, NULL, NULL);
  g_ptr_array_set_size (matches, (int) pack->files->len);
  for (Criterion criterion = 0; criterion < N_CRITERIA; criterion++)
    match_by (criterion, unmatched, pack->files, matches);

  for (guint i = 0; i < pack->files->len && !g_cancellable_is_cancelled (cancellable); i++)
    add_entry (listing, pack->files->pdata[i], matches->pdata[i]);

  return listing;
}

AlgPackListing *
alg_pack_listing_ref (AlgPackListing *listing)
{
  return g_atomic_rc_box_acquire (listing);
}

static gboolean
free_some_entries (gpointer data)
{
  GPtrArray *entries = data;

  g_ptr_array_set_size (entries, (int) (entries->len - MIN (entries->len, FREED_AT_A_TIME)));
  return entries->len > 0;
}

static void
clear_listing (gpointer data)
{
  AlgPackListing *listing = data;

  alg_pack_unref (listing->pack);
  g_clear_pointer (&listing->index_assessment, alg_assessment_unref);
  g_ptr_array_unref (listing->changed);
  if (free_some_entries (listing->entries))
    g_idle_add_full (G_PRIORITY_LOW, free_some_entries, listing->entries,
                     (GDestroyNotify) g_ptr_array_unref);
  else
    g_ptr_array_unref (listing->entries);
}

void
alg_pack_listing_unref (AlgPackListing *listing)
{
  g_atomic_rc_box_release_full (listing, clear_listing);
}
