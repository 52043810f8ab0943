#include "config.h"

#include "export/report.h"

#include <glib/gi18n.h>

#include "core/count.h"
#include "export/html.h"
#include "export/report-level.h"
#include "export/report-resources.h"
#include "formats/folder.h"

/* Levels without a slug come last. */
static guint64
get_rank (const AlgRevision *revision)
{
  const AlgLevel *level = alg_revision_get_latest (revision)->level;
  guint64 value;

  return level != NULL && alg_slug_parse (level->slug, &value) ? value : G_MAXUINT64;
}

static int
compare_slugs (gconstpointer a, gconstpointer b)
{
  return (get_rank (a) > get_rank (b)) - (get_rank (a) < get_rank (b));
}

/* The title or, for want of one, the file's name. */
static char *
get_name (const AlgFacts *facts)
{
  const char *title = facts->level != NULL ? alg_level_get_title_for_user (facts->level) : "";

  return *title != '\0' ? g_strdup (title) : g_filename_display_basename (facts->path);
}

static void
add_head (GString *html)
{
  g_autoptr (GBytes) style = g_resource_lookup_data (alg_report_get_resource (),
                                                     "/org/algorithy/Studio/report.css", 0, NULL);

  alg_html_add (html,
                "<!DOCTYPE html>\n<html lang='%s'>\n<head>\n<meta charset='utf-8'>\n"
                "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                "<meta http-equiv='Content-Security-Policy'"
                " content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
                "<title>%s</title>\n<style>\n",
                /* Translators: the BCP 47 tag of your language, such as “de” or “sr-Latn”. */
                C_ ("language tag", "en"), _ ("Level Review"));
  g_string_append_len (html, g_bytes_get_data (style, NULL), (gssize) g_bytes_get_size (style));
  g_string_append (html, "</style>\n</head>\n");
}

/* The gravest kind of finding, with its count. */
static void
add_status (GString *html, const AlgAssessment *assessment)
{
  for (int severity = ALG_SEVERITY_ERROR; severity >= ALG_SEVERITY_NOTE; severity--) {
    guint n = alg_findings_count (assessment->findings, severity);
    g_autofree char *text = NULL;

    if (n == 0)
      continue;
    text = g_strdup_printf (severity == ALG_SEVERITY_ERROR ? ngettext ("%u error", "%u errors", n)
                            : severity == ALG_SEVERITY_WARNING
                                ? ngettext ("%u warning", "%u warnings", n)
                                : ngettext ("%u note", "%u notes", n),
                            n);
    alg_html_add (html, "<span class='badge %s'>%s</span>", alg_severity_names[severity], text);
    return;
  }
  alg_html_add (html, "<span class='badge fine'>%s</span>", _ ("No findings"));
}

static void
add_change (GString *html, const AlgRevision *revision)
{
  if (revision->status != ALG_REVISION_SAME)
    alg_html_add (html, "<span class='badge change'>%s</span>",
                  alg_revision_status_label (revision->status));
}

static const char *
get_verdict_label (AlgVerdict verdict)
{
  const char *const labels[] = {
    [ALG_VERDICT_UNDECIDED] = _ ("Undecided"),
    [ALG_VERDICT_OPTIMAL] = _ ("Optimal"),
    [ALG_VERDICT_SHORTER_EXISTS] = _ ("Shorter exists"),
    [ALG_VERDICT_BEATEN] = _ ("Beaten"),
    [ALG_VERDICT_UNSOLVED] = _ ("Unsolved"),
    [ALG_VERDICT_UNWINNABLE] = _ ("Cannot be won"),
  };

  return labels[verdict];
}

static void
add_measurements (GString *html, const AlgEvidence *evidence)
{
  g_autofree char *cycles = alg_result_is_known (&evidence->result)
                                ? alg_count_format (evidence->result.cycles)
                                : g_strdup ("?");
  const GArray *traps = evidence->review->traps;

  alg_html_add (html, "<td class='number'>%u</td><td class='number'>%s</td><td>%s</td><td>",
                evidence->result.blocks, cycles, get_verdict_label (evidence->optimum->verdict));
  if (traps->len == 1) {
    alg_html_add (html, "%s", alg_trap_verdict_label (g_array_index (traps, AlgTrap, 0).verdict));
  } else if (traps->len > 1) {
    g_autofree char *count =
        g_strdup_printf (ngettext ("%u trap", "%u traps", traps->len), traps->len);

    alg_html_add (html, "%s", count);
  }
  g_string_append (html, "</td>");
}

static void
add_summary_row (GString *html, const AlgRevision *revision, guint index, gboolean has_base)
{
  const AlgFacts *facts = alg_revision_get_latest (revision);
  const char *slug = facts->level != NULL ? facts->level->slug : NULL;
  g_autofree char *name = get_name (facts);

  alg_html_add (html, "<tr><td class='number'>%s</td><td><a href='#level-%u' dir='auto'>%s</a> ",
                slug != NULL ? slug : "", index, name);
  if (has_base)
    add_change (html, revision);
  g_string_append (html, "</td>");

  if (revision->assessment != NULL && revision->assessment->level != NULL)
    add_measurements (html, &revision->assessment->evidence);
  else
    g_string_append (html, "<td colspan='4'></td>");

  g_string_append (html, "<td>");
  if (revision->after != NULL)
    add_status (html, revision->assessment);
  g_string_append (html, "</td></tr>\n");
}

static void
add_totals (GString *html, const GArray *revisions, gboolean has_base)
{
  guint total = 0, failing = 0, changed = 0;
  g_autofree char *gate = NULL;
  g_autofree char *changes = NULL;

  for (guint i = 0; i < revisions->len; i++) {
    const AlgRevision *revision = &g_array_index (revisions, AlgRevision, i);

    total += revision->after != NULL;
    failing +=
        revision->after != NULL && alg_assessment_find_refusal (revision->assessment) != NULL;
    changed += revision->status != ALG_REVISION_SAME;
  }

  gate = g_strdup_printf (
      ngettext ("The game accepts %u of %u level.", "The game accepts %u of %u levels.", total),
      total - failing, total);
  changes = g_strdup_printf (
      ngettext ("%u level differs from the base.", "%u levels differ from the base.", changed),
      changed);
  alg_html_add (html, "<p>%s %s</p>\n", gate, has_base ? changes : "");
}

static void
add_summary (GString *html, const GArray *revisions, gboolean has_base)
{
  add_totals (html, revisions, has_base);
  alg_html_add (
      html,
      "<div class='scroll'><table class='summary'><thead><tr><th class='number'>%s</th><th>%s</th>"
      "<th class='number'>%s</th><th "
      "class='number'>%s</th><th>%s</th><th>%s</th><th>%s</th></tr></thead>\n",
      _ ("Slug"), _ ("Level"), _ ("Blocks"), _ ("Cycles"), _ ("Solution"), _ ("Traps"),
      _ ("Findings"));
  for (guint i = 0; i < revisions->len; i++)
    add_summary_row (html, &g_array_index (revisions, AlgRevision, i), i, has_base);
  g_string_append (html, "</table></div>\n");
}

static void
add_section (GString *html, const AlgRevision *revision, guint index, gboolean has_base)
{
  const AlgFacts *facts = alg_revision_get_latest (revision);
  g_autofree char *name = get_name (facts);
  g_autofree char *path = g_filename_display_name (facts->path);

  alg_html_add (html, "<section id='level-%u'><header><h2 dir='auto'>%s</h2> ", index, name);
  if (has_base)
    add_change (html, revision);
  if (revision->after != NULL)
    add_status (html, revision->assessment);
  alg_html_add (html, "<small>%s</small></header>\n", path);
  alg_report_add_level (html, revision);
  g_string_append (html, "</section>\n");
}

static void
add_index (GString *html, const AlgAssessment *assessment)
{
  g_autofree char *path = g_filename_display_name (assessment->path);

  alg_html_add (html, "<section><header><h2>%s</h2> <small>%s</small></header>\n",
                ALG_GAME_INDEX_NAME, path);
  alg_report_add_findings (html, assessment->findings);
  g_string_append (html, "</section>\n");
}

GBytes *
alg_report_write (GArray *revisions, const GPtrArray *indexes, gboolean has_base)
{
  GString *html = g_string_new (NULL);

  g_array_sort (revisions, compare_slugs);
  add_head (html);
  alg_html_add (html, "<body>\n<h1>%s</h1>\n", _ ("Level Review"));
  add_summary (html, revisions, has_base);
  for (guint i = 0; i < indexes->len; i++)
    add_index (html, indexes->pdata[i]);

  /* What a pull request changes comes first. */
  for (int same = FALSE; same <= TRUE; same++) {
    for (guint i = 0; i < revisions->len; i++) {
      const AlgRevision *revision = &g_array_index (revisions, AlgRevision, i);

      if ((revision->status == ALG_REVISION_SAME) == same)
        add_section (html, revision, i, has_base);
    }
  }

  g_string_append (html,
                   "<footer>algorithy-level " PACKAGE_VERSION "</footer>\n</body>\n</html>\n");
  return g_string_free_to_bytes (html);
}
