#include "export/report-level.h"

#include <glib/gi18n.h>

#include "core/count.h"
#include "export/html.h"
#include "formats/program-text.h"

/* In the page's pixels. */
#define BOARD_SIDE 324
#define WITNESS_SIDE 216

/* Further witnesses of traps are given as text alone. */
#define MAX_TRAP_PICTURES 4

static void
add_program_text (GString *html, const AlgProgram *program)
{
  g_autofree char *text = alg_program_to_text (program, ALG_TEXT_ONE_LINE);

  alg_html_add (html, "<code>%s</code>", text);
}

/* The board with its programs. @caption and the marks may be NULL. */
static void
add_version (GString *html, const AlgLevel *level, const char *caption, const GArray *cells,
             GHashTable *solution_marks, GHashTable *starter_marks)
{
  g_string_append (html, "<figure class='version'>");
  if (caption != NULL)
    alg_html_add (html, "<figcaption>%s</figcaption>", caption);
  alg_html_add_board (html, level, &(AlgHtmlOverlay){ level->solution, NULL, cells }, BOARD_SIDE,
                      _ ("The map with the solution’s path"));

  alg_html_add (html, "<div><h4>%s</h4>",
                level->solution->length > 0 ? _ ("Solution") : _ ("No solution"));
  alg_html_add_program (html, level->solution, solution_marks);
  if (level->starter->length > 0) {
    alg_html_add (html, "<h4>%s</h4>", _ ("Starter"));
    alg_html_add_program (html, level->starter, starter_marks);
  }
  g_string_append (html, "</div></figure>\n");
}

static void
add_comparison (GString *html, const AlgDiff *diff)
{
  g_autoptr (GArray) old_cells = g_array_new (FALSE, FALSE, sizeof (AlgPoint));

  for (guint i = 0; i < diff->cells->len; i++) {
    AlgPoint at = alg_diff_to_old_cell (diff, g_array_index (diff->cells, AlgPoint, i));

    g_array_append_val (old_cells, at);
  }

  g_string_append (html, "<div class='pair'>");
  add_version (html, diff->before, _ ("Before"), old_cells, diff->solution->before,
               diff->starter->before);
  add_version (html, diff->after, _ ("After"), diff->cells, diff->solution->after,
               diff->starter->after);
  alg_html_add (html, "</div><h3>%s</h3><ul>", _ ("Changes"));
  for (guint i = 0; i < diff->changes->len; i++)
    alg_html_add (html, "<li>%s</li>", ((AlgChange *) diff->changes->pdata[i])->message);
  g_string_append (html, "</ul>\n");
}

void
alg_report_add_findings (GString *html, const GPtrArray *findings)
{
  if (findings->len == 0)
    return;

  alg_html_add (html, "<h3>%s</h3><ul class='findings'>", _ ("Findings"));
  for (guint i = 0; i < findings->len; i++) {
    const AlgFinding *finding = findings->pdata[i];

    alg_html_add (html, "<li><span class='badge %s'>%s</span> %s <small>%s</small></li>",
                  alg_severity_names[finding->severity], alg_severity_label (finding->severity),
                  finding->message, alg_rule_names[finding->rule]);
  }
  g_string_append (html, "</ul>\n");
}

static void
add_winner_row (GString *html, const AlgWinner *winner, const char *remark)
{
  g_autofree char *cycles = alg_count_format (winner->cycles);

  alg_html_add (html, "<tr><td class='number'>%u</td><td class='number'>%s</td><td>",
                winner->blocks, cycles);
  add_program_text (html, winner->program);
  alg_html_add (html, "</td><td>%s</td></tr>", remark);
}

static void
add_front (GString *html, const AlgOptimum *optimum)
{
  g_autofree char *summary = alg_optimum_summarize (optimum);
  const AlgWinner *authored = &optimum->authored;
  gboolean authored_shown = authored->program == NULL;

  alg_html_add (html, "<h3>%s</h3><p>%s</p>", _ ("Best programs"), summary);
  if (optimum->front->len == 0)
    return;

  alg_html_add (html,
                "<table><thead><tr><th class='number'>%s</th><th "
                "class='number'>%s</th><th>%s</th><td></td></tr></thead>",
                _ ("Blocks"), _ ("Cycles"), _ ("Program"));
  for (guint i = 0; i < optimum->front->len; i++) {
    const AlgWinner *point = alg_optimum_get_point (optimum, i);
    const char *remark = point->blocks <= optimum->proven_blocks ? "" : _ ("best so far");

    if (!authored_shown && alg_program_equal (point->program, authored->program)) {
      remark = _ ("the solution");
      authored_shown = TRUE;
    }
    add_winner_row (html, point, remark);
  }
  if (!authored_shown)
    add_winner_row (html, authored, _ ("the solution"));
  g_string_append (html, "</table>\n");
}

/* Takes over @description. @overlay is NULL for no picture, and @witness for no program. */
static void
add_verdict (GString *html, const AlgLevel *level, const char *label, char *description,
             const AlgProgram *witness, const AlgHtmlOverlay *overlay)
{
  g_string_append (html, "<div class='verdict'>");
  if (overlay != NULL)
    alg_html_add_board (html, level, overlay, WITNESS_SIDE, _ ("The map with the witness’s path"));
  alg_html_add (html, "<p><strong>%s</strong> %s", label, description);
  if (witness != NULL) {
    g_string_append (html, "<br>");
    add_program_text (html, witness);
  }
  g_string_append (html, "</p></div>\n");
  g_free (description);
}

/* How the witness would have gone on without the trap. */
static AlgPath *
find_safe_path (const AlgLevel *level, const AlgTrap *trap)
{
  AlgBoard safe = alg_board_with_cell (&level->board, trap->cell, ALG_CELL_GROUND);
  AlgPath *path = alg_path_new_for_program (&safe, trap->witness);

  alg_map_unref (safe.map);
  return path;
}

/* Traps without a witness are among the findings. */
static void
add_traps (GString *html, const AlgLevel *level, const GArray *traps)
{
  guint count = 0;

  for (guint i = 0; i < traps->len; i++) {
    const AlgTrap *trap = &g_array_index (traps, AlgTrap, i);
    g_autoptr (AlgPath) safe_path = NULL;

    if (trap->witness == NULL)
      continue;
    if (count++ == 0)
      alg_html_add (html, "<h3>%s</h3>", _ ("Traps"));
    if (count <= MAX_TRAP_PICTURES)
      safe_path = find_safe_path (level, trap);
    add_verdict (html, level, alg_trap_verdict_label (trap->verdict), alg_trap_describe (trap),
                 trap->witness,
                 safe_path != NULL ? &(AlgHtmlOverlay){ trap->witness, safe_path } : NULL);
  }
}

static void
add_concepts (GString *html, const AlgLevel *level, const GArray *concepts)
{
  if (concepts->len > 0)
    alg_html_add (html, "<h3>%s</h3>", _ ("What the level teaches"));
  for (guint i = 0; i < concepts->len; i++) {
    const AlgConcept *taught = &g_array_index (concepts, AlgConcept, i);

    add_verdict (html, level, alg_concept_verdict_label (taught->verdict),
                 alg_concept_describe (taught), taught->witness, NULL);
  }
}

void
alg_report_add_level (GString *html, const AlgRevision *revision)
{
  const AlgFacts *facts = alg_revision_get_latest (revision);
  const AlgAssessment *assessment = revision->assessment;

  g_assert (facts != NULL);

  if (revision->status == ALG_REVISION_CHANGED && revision->diff != NULL)
    add_comparison (html, revision->diff);
  else if (facts->level != NULL)
    add_version (html, facts->level, NULL, NULL, NULL, NULL);
  if (revision->before != NULL && revision->before->level == NULL && facts->level != NULL)
    alg_html_add (html, "<p>%s</p>", _ ("The old version could not be read."));

  if (assessment == NULL)
    return;
  alg_report_add_findings (html, assessment->findings);
  if (assessment->level != NULL) {
    add_front (html, assessment->evidence.optimum);
    add_traps (html, assessment->level, assessment->evidence.review->traps);
    add_concepts (html, assessment->level, assessment->evidence.review->concepts);
  }
}
