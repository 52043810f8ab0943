#include "export/report-summary.h"

#include <glib/gi18n.h>

#include "core/count.h"
#include "export/html.h"

/* The rest of a longer list is folded away, so that the answer stays short. */
#define MAX_OPEN_ITEMS 12

typedef gboolean (*Filter) (const AlgReportEntry *entry);

static gboolean
is_present_level (const AlgReportEntry *entry)
{
  return entry->revision != NULL && entry->assessment != NULL;
}

static gboolean
is_accepted (const AlgReportEntry *entry)
{
  return is_present_level (entry) && alg_assessment_find_refusal (entry->assessment) == NULL;
}

static gboolean
is_broken (const AlgReportEntry *entry)
{
  return is_present_level (entry) &&
         alg_assessment_get_standing (entry->assessment) == ALG_STANDING_ERROR;
}

static gboolean
is_beaten (const AlgReportEntry *entry)
{
  return is_present_level (entry) && alg_assessment_find (entry->assessment, ALG_RULE_BEATEN);
}

static gboolean
has_only_other_warnings (const AlgReportEntry *entry)
{
  return is_present_level (entry) && !is_beaten (entry) &&
         alg_assessment_get_standing (entry->assessment) == ALG_STANDING_WARNING;
}

static gboolean
is_undecided (const AlgReportEntry *entry)
{
  return is_present_level (entry) && alg_assessment_find (entry->assessment, ALG_RULE_UNDECIDED);
}

static gboolean
is_index (const AlgReportEntry *entry)
{
  return entry->revision == NULL;
}

static gboolean
differs (const AlgReportEntry *entry)
{
  return entry->status != ALG_REVISION_SAME;
}

static guint
count (const GPtrArray *entries, Filter filter)
{
  guint n = 0;

  for (guint i = 0; i < entries->len; i++)
    n += filter (entries->pdata[i]) ? 1 : 0;
  return n;
}

/* The answer */

/* A sentence, and the list that it counts. */
typedef struct {
  GString *html;
  const char *layout; /* The list's class. */
  guint length, written;
} Group;

/* Takes over @heading. */
static void
begin_group (const Group *group, const char *id, const char *kind, char *heading)
{
  alg_html_add (group->html, "<div id='%s' class='group'><h2 class='%s'>%s</h2>", id, kind,
                heading);
  g_free (heading);
}

static void
begin_item (Group *group, const AlgReportEntry *entry)
{
  if (group->written == MAX_OPEN_ITEMS) {
    guint rest = group->length - group->written;
    /* Translators: unfolds the rest of a list of levels or of findings. */
    g_autofree char *more = g_strdup_printf (ngettext ("%u more", "%u more", rest), rest);

    alg_html_add (group->html, "</ul><details><summary>%s</summary>", more);
  }
  if (group->written == 0 || group->written == MAX_OPEN_ITEMS)
    alg_html_add (group->html, "<ul class='%s'>", group->layout);
  group->written++;

  alg_html_add (group->html, "<li><a href='#%s'>", entry->anchor);
  alg_report_entry_add_name (entry, group->html);
  g_string_append (group->html, "</a> ");
}

static void
end_group (const Group *group)
{
  if (group->written > 0)
    g_string_append (group->html, group->written > MAX_OPEN_ITEMS ? "</ul></details>" : "</ul>");
  g_string_append (group->html, "</div>\n");
}

/* Takes over @heading. */
static void
add_links (GString *html, const GPtrArray *entries, Filter filter, const char *id, const char *kind,
           char *heading)
{
  Group group = { html, "links", count (entries, filter) };

  begin_group (&group, id, kind, heading);
  for (guint i = 0; i < entries->len; i++) {
    if (!filter (entries->pdata[i]))
      continue;
    begin_item (&group, entries->pdata[i]);
    if (filter == differs)
      alg_report_entry_add_change (entries->pdata[i], html);
  }
  end_group (&group);
}

static void
add_problems (GString *html, const GPtrArray *entries)
{
  guint broken = count (entries, is_broken), beaten = count (entries, is_beaten);
  guint warned = count (entries, has_only_other_warnings);
  guint undecided = count (entries, is_undecided);

  add_links (html, entries, is_broken, "broken", broken > 0 ? "error" : "fine",
             broken > 0
                 ? g_strdup_printf (ngettext ("%u level is broken", "%u levels are broken", broken),
                                    broken)
                 : g_strdup (_ ("No level is broken")));

  if (beaten > 0)
    add_links (
        html, entries, is_beaten, "beaten", "warning",
        g_strdup_printf (ngettext ("%u level is beaten", "%u levels are beaten", beaten), beaten));
  else if (undecided > 0)
    add_links (html, entries, is_beaten, "beaten", "note",
               g_strdup (_ ("No level is known to be beaten")));
  else
    add_links (html, entries, is_beaten, "beaten", "fine", g_strdup (_ ("No level is beaten")));

  if (warned > 0)
    add_links (html, entries, has_only_other_warnings, "warned", "warning",
               g_strdup_printf (ngettext ("%u other level has warnings",
                                          "%u other levels have warnings", warned),
                                warned));
  if (undecided > 0)
    add_links (html, entries, is_undecided, "undecided", "note",
               g_strdup_printf (ngettext ("%u level is not fully decided",
                                          "%u levels are not fully decided", undecided),
                                undecided));
  if (count (entries, is_index) > 0)
    add_links (html, entries, is_index, "indexes", "warning",
               g_strdup (_ ("The game’s list of levels is out of date")));
}

static void
add_changes (GString *html, const GPtrArray *entries)
{
  guint n = count (entries, differs);

  add_links (html, entries, differs, "changed", n > 0 ? "change" : "fine",
             n > 0 ? g_strdup_printf (ngettext ("%u level differs from the base",
                                                "%u levels differ from the base", n),
                                      n)
                   : g_strdup (_ ("No level differs from the base")));
}

static void
add_new_findings_of (Group *group, const AlgReportEntry *entry, AlgSeverity severity)
{
  for (guint i = 0; i < entry->new_findings->len; i++) {
    const AlgFinding *finding = entry->new_findings->pdata[i];

    if (finding->severity == severity) {
      begin_item (group, entry);
      alg_html_add_finding (group->html, finding);
    }
  }
}

static void
add_new_findings (GString *html, const GPtrArray *entries)
{
  Group group = { html, "findings" };
  guint n = 0;

  for (guint i = 0; i < entries->len; i++)
    n += ((AlgReportEntry *) entries->pdata[i])->new_findings->len;
  group.length = n;

  begin_group (&group, "new", n > 0 ? "change" : "fine",
               n > 0 ? g_strdup_printf (ngettext ("%u finding is new", "%u findings are new", n), n)
                     : g_strdup (_ ("No finding is new")));
  for (int severity = ALG_SEVERITY_ERROR; severity >= ALG_SEVERITY_NOTE; severity--)
    for (guint i = 0; i < entries->len; i++)
      add_new_findings_of (&group, entries->pdata[i], severity);
  end_group (&group);
}

void
alg_report_add_answer (GString *html, const GPtrArray *entries, gboolean has_base)
{
  guint total = count (entries, is_present_level);
  g_autofree char *accepted = g_strdup_printf (
      ngettext ("The game accepts %u of %u level.", "The game accepts %u of %u levels.", total),
      count (entries, is_accepted), total);

  alg_html_add (html, "<p class='lead'>%s</p>\n<div class='answer'><div class='panel'>", accepted);
  add_problems (html, entries);
  if (has_base) {
    g_string_append (html, "</div><div class='panel'>");
    add_changes (html, entries);
    add_new_findings (html, entries);
  }
  g_string_append (html, "</div></div>\n");
}

/* The table */

/* A phone has no room for the table's head, and shows @label in the cell. */
static void
add_cell (GString *html, const char *kind, const char *label, const char *text)
{
  alg_html_add (html, "<td class='%s' data-label='%s'>%s</td>", kind, label, text);
}

static void
add_verdict_cell (GString *html, AlgVerdict verdict)
{
  const struct {
    const char *kind, *label;
  } verdicts[] = {
    [ALG_VERDICT_UNDECIDED] = { "note", _ ("Undecided") },
    [ALG_VERDICT_OPTIMAL] = { "fine", _ ("Optimal") },
    [ALG_VERDICT_SHORTER_EXISTS] = { "warning", _ ("Shorter exists") },
    [ALG_VERDICT_BEATEN] = { "warning", _ ("Beaten") },
    [ALG_VERDICT_UNSOLVED] = { "note", _ ("Unsolved") },
    [ALG_VERDICT_UNWINNABLE] = { "error", _ ("Cannot be won") },
  };

  alg_html_add (html, "<td class='verdict %s'>%s</td>", verdicts[verdict].kind,
                verdicts[verdict].label);
}

static char *
summarize_traps (const GArray *traps)
{
  if (traps->len == 0)
    return g_strdup ("");
  if (traps->len == 1)
    return g_strdup (alg_trap_verdict_label (g_array_index (traps, AlgTrap, 0).verdict));
  return alg_count_format (traps->len);
}

static void
add_evidence_cells (GString *html, const AlgAssessment *assessment)
{
  const AlgEvidence *evidence = &assessment->evidence;
  g_autofree char *blocks = alg_count_format (evidence->result.blocks);
  g_autofree char *cycles = alg_result_is_known (&evidence->result)
                                ? alg_count_format (evidence->result.cycles)
                                : g_strdup ("?");
  g_autofree char *traps = summarize_traps (assessment->review->traps);

  add_verdict_cell (html, evidence->optimum->verdict);
  add_cell (html, "number", _ ("Blocks"), blocks);
  add_cell (html, "number", _ ("Cycles"), cycles);
  add_cell (html, "traps", _ ("Traps"), traps);
}

static void
add_row (GString *html, const AlgReportEntry *entry)
{
  alg_html_add (html, "<tr id='row-%s'><th scope='row'><a href='#%s'>", entry->anchor,
                entry->anchor);
  alg_report_entry_add_name (entry, html);
  g_string_append (html, "</a></th><td class='status'>");
  alg_report_entry_add_standing (entry, html);
  alg_report_entry_add_change (entry, html);
  g_string_append (html, "</td>");

  if (entry->assessment != NULL && entry->assessment->level != NULL)
    add_evidence_cells (html, entry->assessment);
  else
    g_string_append (html, "<td colspan='4'></td>");
  g_string_append (html, "</tr>\n");
}

void
alg_report_add_table (GString *html, const GPtrArray *entries)
{
  alg_html_add (html,
                "<div class='panel'><table><thead><tr><th>%s</th><th>%s</th><th>%s</th>"
                "<th class='number'>%s</th><th class='number'>%s</th><th>%s</th></tr></thead>\n",
                _ ("Level"), _ ("Findings"), _ ("Solution"), _ ("Blocks"), _ ("Cycles"),
                _ ("Traps"));
  for (guint i = 0; i < entries->len; i++)
    add_row (html, entries->pdata[i]);
  g_string_append (html, "</table></div>\n");
}
