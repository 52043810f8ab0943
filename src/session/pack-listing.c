#include "session/pack-listing.h"

#include "check/folder-rules.h"
#include "core/hash.h"
#include "session/releasing.h"

/* A heavier run waits for the search, so that one level cannot hold up the list. */
#define RUN_BUDGET 2000000
#define NO_MATCH G_MAXUINT
#define FREED_AT_A_TIME 100U

static void
clear_entry (gpointer data)
{
  AlgPackEntry *entry = data;

  alg_pack_file_unref (entry->file);
  alg_assessment_unref (entry->assessment);
  g_free (entry->surroundings);
}

static void
entry_unref (gpointer entry)
{
  g_atomic_rc_box_release_full (entry, clear_entry);
}

static char *
describe_surroundings (const AlgPack *pack, const AlgPackFile *file)
{
  g_autoptr (GPtrArray) findings = alg_findings_new ();
  g_autoptr (GPtrArray) earlier = alg_pack_list_earlier (pack, file->slug, file->name);
  guint64 hash = alg_pack_list_earlier_features (pack, file->slug, file->name);
  GString *text = g_string_new (NULL);

  alg_folder_rules_check_level (pack, file->name, file->level, findings);
  for (guint i = 0; i < findings->len; i++) {
    const AlgFinding *finding = findings->pdata[i];

    g_string_append_printf (text, "%d %s\n", finding->severity, finding->message);
  }
  /* A file that has not changed is the same object. */
  for (guint i = 0; i < earlier->len; i++)
    hash = alg_hash_mix (hash + GPOINTER_TO_SIZE (earlier->pdata[i]));
  g_string_append_printf (text, "%" G_GINT64_MODIFIER "x", hash);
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
static AlgPackEntry *
make_entry (const AlgPack *pack, AlgPackFile *file, AlgPackEntry *old)
{
  g_autofree char *surroundings = describe_surroundings (pack, file);
  AlgPackEntry *entry;

  if (old != NULL && old->file == file && g_str_equal (old->surroundings, surroundings))
    return g_atomic_rc_box_acquire (old);
  entry = g_atomic_rc_box_new (AlgPackEntry);
  *entry = (AlgPackEntry){ alg_pack_file_ref (file), assess_quickly (pack, file),
                           g_steal_pointer (&surroundings) };
  return entry;
}

/* @match is the level's position in @earlier, or NO_MATCH. */
static void
add_file (AlgPackListing *listing, AlgPackFile *file, const AlgPackListing *earlier, guint match)
{
  AlgPackEntry *old = earlier != NULL && match != NO_MATCH ? earlier->entries->pdata[match] : NULL;
  AlgPackEntry *entry = make_entry (listing->pack, file, old);
  AlgPackLevel *level = old != NULL ? g_object_ref (earlier->levels->pdata[match])
                                    : g_object_new (ALG_TYPE_PACK_LEVEL, NULL);

  if (old == NULL)
    alg_pack_level_set (level, file, entry->assessment);
  else if (entry != old)
    g_array_append_val (listing->changed, listing->entries->len);
  g_ptr_array_add (listing->entries, entry);
  g_ptr_array_add (listing->levels, level);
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

/* Takes files out of @unmatched, where they leave a NULL, and notes their positions in @matches. */
static void
match_by (Criterion criterion, GPtrArray *unmatched, const GPtrArray *files, guint *matches)
{
  g_autoptr (GHashTable) places = criterion == BY_FILE ? g_hash_table_new (NULL, NULL)
                                                       : g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < unmatched->len; i++)
    if (unmatched->pdata[i] != NULL && get_key (unmatched->pdata[i], criterion) != NULL)
      g_hash_table_insert (places, (gpointer) get_key (unmatched->pdata[i], criterion),
                           &unmatched->pdata[i]);

  for (guint i = 0; i < files->len; i++) {
    gconstpointer key = matches[i] == NO_MATCH ? get_key (files->pdata[i], criterion) : NULL;
    gpointer *place = key != NULL ? g_hash_table_lookup (places, key) : NULL;

    if (place != NULL && g_steal_pointer (place) != NULL)
      matches[i] = place - unmatched->pdata;
  }
}

/* For each of @files, the position of the same level in @earlier, or NO_MATCH. */
static GArray *
match_files (const GPtrArray *files, const AlgPackListing *earlier)
{
  GArray *matches = g_array_sized_new (FALSE, FALSE, sizeof (guint), files->len);
  g_autoptr (GPtrArray) unmatched = g_ptr_array_new ();

  for (guint i = 0; i < files->len; i++)
    g_array_append_vals (matches, &(guint){ NO_MATCH }, 1);
  if (earlier != NULL)
    g_ptr_array_extend (unmatched, earlier->pack->files, NULL, NULL);
  for (Criterion criterion = 0; criterion < N_CRITERIA; criterion++)
    match_by (criterion, unmatched, files, (guint *) matches->data);
  return matches;
}

AlgPackListing *
alg_pack_listing_read (const char *folder, const AlgPackListing *earlier, GCancellable *cancellable,
                       GError **error)
{
  AlgPack *pack =
      alg_pack_read (folder, earlier != NULL ? earlier->pack : NULL, cancellable, error);
  g_autoptr (GArray) matches = NULL;
  AlgPackListing *listing;

  if (pack == NULL)
    return NULL;
  listing = g_atomic_rc_box_new (AlgPackListing);
  *listing =
      (AlgPackListing){ pack, alg_assess_index (pack), g_ptr_array_new_with_free_func (entry_unref),
                        g_ptr_array_new_with_free_func (g_object_unref),
                        g_array_new (FALSE, FALSE, sizeof (guint)) };
  matches = match_files (pack->files, earlier);
  for (guint i = 0; i < pack->files->len && !g_cancellable_is_cancelled (cancellable); i++)
    add_file (listing, pack->files->pdata[i], earlier, g_array_index (matches, guint, i));
  return listing;
}

AlgPackListing *
alg_pack_listing_ref (AlgPackListing *listing)
{
  return g_atomic_rc_box_acquire (listing);
}

static void
free_remains (gpointer data)
{
  g_autofree AlgPackListing *listing = data;

  alg_pack_unref (listing->pack);
  g_clear_pointer (&listing->index_assessment, alg_assessment_unref);
  g_ptr_array_unref (listing->entries);
  g_ptr_array_unref (listing->levels);
  g_array_unref (listing->changed);
}

/* The levels belong to the main thread, and go a few at a time. They go first, so that the worker
 * has the last reference to all that is large. */
static gboolean
free_some_levels (gpointer data)
{
  GPtrArray *levels = ((AlgPackListing *) data)->levels;

  g_ptr_array_set_size (levels, (int) (levels->len - MIN (levels->len, FREED_AT_A_TIME)));
  if (levels->len > 0)
    return G_SOURCE_CONTINUE;
  alg_release_in_thread (data, free_remains);
  return G_SOURCE_REMOVE;
}

static void
clear_listing (gpointer listing)
{
  g_idle_add_full (G_PRIORITY_LOW, free_some_levels, g_memdup2 (listing, sizeof (AlgPackListing)),
                   NULL);
}

void
alg_pack_listing_unref (AlgPackListing *listing)
{
  g_atomic_rc_box_release_full (listing, clear_listing);
}
