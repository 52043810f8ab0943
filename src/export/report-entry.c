#include "export/report-entry.h"

#include <glib/gi18n.h>
#include <string.h>

#include "export/html.h"
#include "export/new-findings.h"
#include "formats/folder.h"

/* In characters. All that the game accepts is shown whole. */
#define MAX_SLUG_LENGTH (ALG_MAX_SLUG_DIGITS + 4)
#define MAX_TITLE_LENGTH (ALG_MAX_TITLE_UNITS + 20)
#define MAX_ANCHOR_LENGTH 40

static void
entry_free (gpointer data)
{
  AlgReportEntry *entry = data;

  g_free (entry->anchor);
  g_free (entry->slug);
  g_free (entry->title);
  g_free (entry->path);
  g_ptr_array_unref (entry->new_findings);
  g_free (entry);
}

static const char *
get_file (const AlgReportEntry *entry)
{
  if (entry->revision != NULL)
    return alg_revision_get_latest (entry->revision)->path;
  g_assert (entry->assessment != NULL);
  return entry->assessment->path;
}

static gboolean
is_piped (const AlgReportEntry *entry)
{
  return g_str_equal (get_file (entry), "-");
}

static char *
shorten (const char *text, glong length)
{
  g_autofree char *start = NULL;

  if (g_utf8_strlen (text, -1) <= length)
    return g_strdup (text);
  start = g_utf8_substring (text, 0, length);
  return g_strconcat (start, "…", NULL);
}

static void
name_entry (AlgReportEntry *entry, const AlgLevel *level)
{
  const char *title = level != NULL ? alg_level_get_title_for_user (level) : "";
  g_autofree char *file_name = is_piped (entry) ? g_strdup (_ ("Standard input"))
                                                : g_filename_display_basename (get_file (entry));

  entry->slug = shorten (level != NULL && level->slug != NULL ? level->slug : "", MAX_SLUG_LENGTH);
  /* A blank title would make a link that cannot be seen. */
  entry->title =
      shorten (title[strspn (title, " \t\r\n")] != '\0' ? title : file_name, MAX_TITLE_LENGTH);
}

static AlgReportEntry *
entry_new_for_level (const AlgRevision *revision, gboolean has_base)
{
  AlgReportEntry *entry = g_new0 (AlgReportEntry, 1);
  AlgPoint shift = revision->diff != NULL ? revision->diff->shift : (AlgPoint){ 0, 0 };

  entry->revision = revision;
  entry->assessment = revision->assessment;
  entry->status = has_base ? revision->status : ALG_REVISION_SAME;
  entry->new_findings =
      has_base && entry->assessment != NULL
          ? alg_assessment_list_new (entry->assessment, revision->old_assessment, shift)
          : g_ptr_array_new ();
  name_entry (entry, alg_revision_get_latest (revision)->level);
  return entry;
}

static AlgReportEntry *
entry_new_for_index (const AlgAssessment *assessment, const GPtrArray *old_indexes)
{
  AlgReportEntry *entry = g_new0 (AlgReportEntry, 1);

  entry->assessment = assessment;
  /* A base is one folder at most. */
  entry->new_findings =
      old_indexes != NULL
          ? alg_assessment_list_new (
                assessment, old_indexes->len > 0 ? old_indexes->pdata[0] : NULL, (AlgPoint){ 0, 0 })
          : g_ptr_array_new ();
  name_entry (entry, NULL);
  return entry;
}

/* Levels without a valid slug come last. */
static guint64
get_rank (const AlgReportEntry *entry)
{
  guint64 value;

  return alg_slug_parse (entry->slug, &value) ? value : G_MAXUINT64;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  guint64 one = get_rank (*(AlgReportEntry **) a), other = get_rank (*(AlgReportEntry **) b);

  return (one > other) - (one < other);
}

/* Anchors */

/* The ASCII letters and digits of @text, with a hyphen for each gap between them. */
static char *
make_safe (const char *text)
{
  GString *safe = g_string_new (NULL);

  for (const char *c = text; *c != '\0' && safe->len < MAX_ANCHOR_LENGTH; c++) {
    if (!g_ascii_isalnum (*c))
      continue;
    if (safe->len > 0 && !g_ascii_isalnum (c[-1]))
      g_string_append_c (safe, '-');
    g_string_append_c (safe, *c);
  }
  return g_string_free (safe, FALSE);
}

static char *
suggest_anchor (const AlgReportEntry *entry)
{
  g_autofree char *slug = make_safe (entry->slug);
  g_autofree char *file_name = g_path_get_basename (get_file (entry));
  g_autofree char *name = make_safe (file_name);

  return *slug != '\0' ? g_strconcat ("level-", slug, NULL) : g_strconcat ("file-", name, NULL);
}

/* The first to ask for an anchor gets it, and the next has “_2”, which no suggestion contains. The
 * stable sort has put a removed level after one that took its slug. */
static void
assign_anchors (GPtrArray *entries)
{
  g_autoptr (GHashTable) uses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < entries->len; i++) {
    AlgReportEntry *entry = entries->pdata[i];
    char *anchor = suggest_anchor (entry);
    guint use = GPOINTER_TO_UINT (g_hash_table_lookup (uses, anchor)) + 1;

    entry->anchor = use == 1 ? g_strdup (anchor) : g_strdup_printf ("%s_%u", anchor, use);
    g_hash_table_insert (uses, anchor, GUINT_TO_POINTER (use));
  }
}

/* Paths */

/* The default VFS would load modules and ask the session bus, for mere work on names. */
static GFile *
locate (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

static void
go_up (GFile **folder)
{
  g_autoptr (GFile) parent = g_file_get_parent (*folder);

  if (parent != NULL)
    g_set_object (folder, parent);
}

/* The working directory if it holds all of @files. Otherwise paths start with the name of the
 * folder that they share, as a way there from here would tell where the page was made. */
static GFile *
find_root (const GPtrArray *files)
{
  g_autoptr (GFile) here = locate (".");
  g_autoptr (GFile) shared = g_file_get_parent (files->pdata[0]);

  for (guint i = 1; i < files->len; i++)
    while (!g_file_has_prefix (files->pdata[i], shared) && g_file_has_parent (shared, NULL))
      go_up (&shared);

  if (g_file_has_parent (here, NULL) &&
      (g_file_equal (shared, here) || g_file_has_prefix (shared, here)))
    return g_steal_pointer (&here);
  go_up (&shared);
  return g_steal_pointer (&shared);
}

/* The files of removed levels are in the base, which may be anywhere, so they have their own root.
 */
static void
assign_paths (GPtrArray *entries, gboolean of_removed)
{
  g_autoptr (GPtrArray) owners = g_ptr_array_new ();
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFile) root = NULL;

  for (guint i = 0; i < entries->len; i++) {
    AlgReportEntry *entry = entries->pdata[i];

    if ((entry->assessment == NULL) != of_removed)
      continue;
    if (is_piped (entry)) {
      entry->path = g_strdup (_ ("Standard input"));
    } else {
      g_ptr_array_add (owners, entry);
      g_ptr_array_add (files, locate (get_file (entry)));
    }
  }

  if (files->len > 0)
    root = find_root (files);
  for (guint i = 0; i < files->len; i++) {
    AlgReportEntry *entry = owners->pdata[i];
    g_autofree char *path = g_file_get_relative_path (root, files->pdata[i]);

    entry->path = path != NULL ? g_filename_display_name (path)
                               : g_filename_display_basename (get_file (entry));
  }
}

GPtrArray *
alg_report_entries_new (const GArray *revisions, const GPtrArray *indexes,
                        const GPtrArray *old_indexes)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);

  for (guint i = 0; i < revisions->len; i++)
    g_ptr_array_add (entries, entry_new_for_level (&g_array_index (revisions, AlgRevision, i),
                                                   old_indexes != NULL));
  g_ptr_array_sort (entries, compare_ranks);
  for (guint i = 0; i < indexes->len; i++)
    g_ptr_array_add (entries, entry_new_for_index (indexes->pdata[i], old_indexes));

  assign_anchors (entries);
  assign_paths (entries, FALSE);
  assign_paths (entries, TRUE);
  return entries;
}

/* Markup */

void
alg_report_entry_add_name (const AlgReportEntry *entry, GString *html)
{
  if (*entry->slug != '\0')
    alg_html_add (html, "<bdi class='slug'>%s</bdi> ", entry->slug);
  alg_html_add (html, "<bdi>%s</bdi>", entry->title);
}

void
alg_report_entry_add_change (const AlgReportEntry *entry, GString *html)
{
  if (entry->status != ALG_REVISION_SAME)
    alg_html_add_badge (html, "change", alg_revision_status_label (entry->status));
}

static char *
count_findings (AlgSeverity severity, guint n)
{
  if (severity == ALG_SEVERITY_ERROR)
    return g_strdup_printf (ngettext ("%u error", "%u errors", n), n);
  if (severity == ALG_SEVERITY_WARNING)
    return g_strdup_printf (ngettext ("%u warning", "%u warnings", n), n);
  return g_strdup_printf (ngettext ("%u note", "%u notes", n), n);
}

void
alg_report_entry_add_standing (const AlgReportEntry *entry, GString *html)
{
  const GPtrArray *findings = entry->assessment != NULL ? entry->assessment->findings : NULL;

  if (findings != NULL && findings->len > 0) {
    AlgSeverity gravest = ((AlgFinding *) findings->pdata[0])->severity;
    g_autofree char *count = count_findings (gravest, alg_findings_count (findings, gravest));

    alg_html_add_badge (html, alg_severity_names[gravest], count);
  } else if (findings != NULL) {
    alg_html_add_badge (html, "fine", _ ("No findings"));
  }
}
