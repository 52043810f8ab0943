/* Each chart is one SVG path with a unit for each level, so a thousand levels take a few kilobytes.
 */

#include "export/report-progression.h"

#include <glib/gi18n.h>

#include "check/progression.h"
#include "core/count.h"
#include "export/html.h"

#define CHART_HEIGHT 100
#define MAX_AXIS_LABELS 12
#define MAX_LINKS 40

static const AlgReportEntry *
get_entry (const GPtrArray *levels, guint index)
{
  return levels->pdata[index];
}

static gboolean
asks_nothing_new (const AlgReportEntry *entry)
{
  return alg_assessment_find (entry->assessment, ALG_RULE_NOTHING_NEW) != NULL;
}

static void
add_bars (GString *html, const GPtrArray *levels, AlgMeasure measure, guint64 highest,
          gboolean marked)
{
  guint64 value;

  g_string_append_printf (html, "<path class='%s' d='", marked ? "stale" : "bars");
  for (guint i = 0; i < levels->len; i++)
    if (asks_nothing_new (get_entry (levels, i)) == marked &&
        alg_assessment_measure (get_entry (levels, i)->assessment, measure, &value) && value > 0)
      g_string_append_printf (html, "M%u.5 0v-%d", i,
                              MAX ((int) (CHART_HEIGHT * (double) value / (double) highest), 3));
  g_string_append (html, "'/>");
}

static void
add_axis (GString *html, const GPtrArray *levels)
{
  guint interval = (levels->len + MAX_AXIS_LABELS - 1) / MAX_AXIS_LABELS;

  g_string_append (html, "<div class='axis'>");
  for (guint i = 0; i < levels->len; i += interval)
    alg_html_add (html, "<a href='#%s' style='left:%u%%'>%.4s</a>", get_entry (levels, i)->anchor,
                  (200 * i + 100 + levels->len) / (2 * levels->len),
                  g_str_is_ascii (get_entry (levels, i)->slug) ? get_entry (levels, i)->slug : "?");
  g_string_append (html, "</div>");
}

static void
add_chart (GString *html, const GPtrArray *levels, AlgMeasure measure)
{
  guint64 highest = 0, value;
  g_autofree char *top = NULL;

  for (guint i = 0; i < levels->len; i++)
    if (alg_assessment_measure (get_entry (levels, i)->assessment, measure, &value))
      highest = MAX (highest, value);
  top = alg_count_format (highest);

  alg_html_add (html,
                "<figure><figcaption>%s <small>0–%s</small></figcaption>"
                "<svg viewBox='0 -%d %u %d' preserveAspectRatio='none' role='img' aria-label='%s'>",
                alg_measure_label (measure), top, CHART_HEIGHT, levels->len, CHART_HEIGHT,
                alg_measure_label (measure));
  add_bars (html, levels, measure, highest, FALSE);
  add_bars (html, levels, measure, highest, TRUE);
  g_string_append (html, "</svg>");
  add_axis (html, levels);
  g_string_append (html, "</figure>");
}

static void
add_link (GString *html, const AlgReportEntry *entry)
{
  alg_html_add (html, "<a href='#%s'>%s</a>", entry->anchor,
                entry->slug[0] != '\0' ? entry->slug : entry->title);
}

static void
add_firsts (GString *html, const GPtrArray *levels)
{
  guint count = 0;

  alg_html_add (html, "<p><strong>%s</strong>", _ ("Brought in first:"));
  for (guint i = 0; i < levels->len && count < MAX_LINKS; i++) {
    g_auto (GStrv) names =
        alg_assessment_name_new_features (get_entry (levels, i)->assessment, TRUE);
    g_autofree char *joined = g_strjoinv (", ", names);

    if (names[0] == NULL)
      continue;
    alg_html_add (html, "%s%s (", count++ > 0 ? " · " : " ", joined);
    add_link (html, get_entry (levels, i));
    g_string_append_c (html, ')');
  }
}

static void
add_stale (GString *html, const GPtrArray *levels)
{
  guint count = 0;

  for (guint i = 0; i < levels->len && count <= MAX_LINKS; i++) {
    if (!asks_nothing_new (get_entry (levels, i)))
      continue;
    if (count == 0)
      alg_html_add (html, "<p><strong class='warning'>%s</strong>",
                    _ ("Asking nothing new, with narrow bars:"));
    g_string_append (html, count++ > 0 ? " · " : " ");
    if (count <= MAX_LINKS)
      add_link (html, get_entry (levels, i));
    else
      g_string_append (html, "…");
  }
}

void
alg_report_add_progression (GString *html, const GPtrArray *entries)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();

  for (guint i = 0; i < entries->len; i++)
    if (get_entry (entries, i)->assessment != NULL &&
        get_entry (entries, i)->assessment->review != NULL)
      g_ptr_array_add (levels, entries->pdata[i]);
  if (levels->len < 2)
    return;

  alg_html_add (html, "<div id='progression' class='panel'><h2>%s</h2>", _ ("Progression"));
  add_firsts (html, levels);
  add_stale (html, levels);
  g_string_append (html, "<div class='charts'>");
  for (AlgMeasure measure = 0; measure < ALG_N_MEASURES; measure++)
    add_chart (html, levels, measure);
  alg_html_add (html, "</div><p><small>%s</small></div>\n",
                _ ("Earlier solutions, habits and slips are simulated players: a model, not "
                   "figures about people."));
}

void
alg_report_add_measures (GString *html, const AlgAssessment *assessment)
{
  g_auto (GStrv) lines = alg_assessment_describe_progression (assessment);
  g_autofree char *joined = g_strjoinv (" · ", lines);

  if (lines[0] != NULL)
    alg_html_add (html, "<h3>%s</h3><p>%s</p>", _ ("Progression"), joined);
}
