/* Evidence comes in *exhibits*: a picture, then the solution's card, then the cards of the programs
 * to compare with it. */

#include "export/report-level.h"

#include <glib/gi18n.h>

#include "export/html-program.h"
#include "export/html.h"
#include "export/report-progression.h"

/* In the simulator's units of work: a fraction of a second. */
#define RUN_BUDGET 10000000

/* Further witnesses of traps are given as text alone. */
#define MAX_TRAP_EXHIBITS 4

/* In blocks. A longer solution is shown once, and not again beside each witness. */
#define MAX_REPEATED_SIZE 40

/* A version of a level while it is being written. */
typedef struct {
  GString *html;
  AlgGallery *gallery;
  const AlgLevel *level;
  const AlgAssessment *assessment; /* NULL for a removed level. */
  AlgProfile *solution;            /* Or NULL. */
} Version;

/* NULL for a run without an answer, or too heavy to be worth a picture. */
static AlgProfile *
profile_program (const AlgBoard *board, AlgProgram *program)
{
  g_autoptr (AlgRun) run = alg_run_new_full (board, program, RUN_BUDGET, NULL);

  if (program->length == 0 || !alg_result_is_known (alg_run_get_result (run)))
    return NULL;
  return alg_profile_new (run, (AlgFocus){ 0, ALG_NO_CELL }, NULL);
}

static Version
version_start (GString *html, AlgGallery *gallery, const AlgLevel *level,
               const AlgAssessment *assessment)
{
  return (Version){ html, gallery, level, assessment,
                    profile_program (&level->board, level->solution) };
}

static void
version_clear (Version *version)
{
  g_clear_pointer (&version->solution, alg_profile_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Version, version_clear)

static AlgScenePath
label_path (const AlgProfile *profile, const char *label)
{
  return (AlgScenePath){ profile != NULL ? profile->path : NULL, label };
}

/* Every picture has the solution's path. */
static void
add_picture (const Version *version, AlgScene scene)
{
  scene.level = version->level;
  scene.paths[ALG_PATH_STYLE_SOLUTION] = label_path (version->solution, _ ("Solution"));
  alg_html_add_picture (version->html, version->gallery, &scene);
}

/* Cards */

static void
add_solution (const Version *version, GHashTable *changes)
{
  const AlgProgram *solution = version->level->solution;
  const AlgAssessment *assessment = version->assessment;

  alg_html_add_card (version->html,
                     &(AlgCard){ ALG_CARD_SOLUTION,
                                 solution->length > 0 ? _ ("Solution") : _ ("No solution"),
                                 solution, assessment != NULL ? &assessment->evidence.result : NULL,
                                 version->solution, changes });
}

static void
repeat_solution (const Version *version)
{
  if (version->level->solution->size <= MAX_REPEATED_SIZE)
    add_solution (version, NULL);
}

static void
add_starter (const Version *version, GHashTable *changes)
{
  if (version->level->starter->length > 0)
    alg_html_add_card (version->html, &(AlgCard){ ALG_CARD_STARTER, _ ("Starter"),
                                                  version->level->starter, .changes = changes });
}

static void
add_winner (const Version *version, AlgCardKind kind, const char *title, const AlgWinner *winner,
            const AlgProfile *profile)
{
  AlgResult result = { .outcome = ALG_OUTCOME_WON, .cycles = winner->cycles };

  alg_html_add_card (version->html, &(AlgCard){ kind, title, winner->program, &result, profile });
}

/* The best programs */

static const char *
get_rival_title (const AlgOptimum *optimum)
{
  if (optimum->verdict == ALG_VERDICT_BEATEN)
    return _ ("Beats the solution");
  if (optimum->verdict == ALG_VERDICT_UNSOLVED)
    return _ ("Wins the level");
  return _ ("Shorter, with more cycles");
}

static gboolean
is_same_program (const AlgWinner *point, const AlgWinner *other)
{
  return other->program != NULL && alg_program_equal (point->program, other->program);
}

/* Whether a point of the front needs a card, being neither the solution nor the rival. */
static gboolean
is_other_point (const AlgOptimum *optimum, const AlgWinner *point)
{
  return !is_same_program (point, &optimum->authored) && !is_same_program (point, &optimum->rival);
}

static gboolean
has_competitors (const AlgOptimum *optimum)
{
  for (guint i = 0; i < optimum->front->len; i++)
    if (is_other_point (optimum, alg_optimum_get_point (optimum, i)))
      return TRUE;
  return optimum->rival.program != NULL;
}

static void
add_other_points (const Version *version, const AlgOptimum *optimum)
{
  for (guint i = 0; i < optimum->front->len; i++) {
    const AlgWinner *point = alg_optimum_get_point (optimum, i);
    g_autoptr (AlgProfile) profile = NULL;

    if (!is_other_point (optimum, point))
      continue;
    profile = profile_program (&version->level->board, point->program);
    add_winner (version, ALG_CARD_WITNESS,
                point->blocks <= optimum->proven_blocks ? _ ("Best of its size")
                                                        : _ ("Best of its size so far"),
                point, profile);
  }
}

/* @is_first if nothing before it has shown the level. */
static void
add_best_programs (const Version *version, gboolean is_first)
{
  const AlgOptimum *optimum = version->assessment->evidence.optimum;
  g_autofree char *summary = alg_optimum_summarize (optimum);
  g_autoptr (AlgProfile) rival = NULL;

  alg_html_add (version->html, "<h3>%s</h3><p>%s</p>", _ ("Best programs"), summary);
  if (!is_first && !has_competitors (optimum))
    return;
  if (optimum->rival.program != NULL)
    rival = profile_program (&version->level->board, optimum->rival.program);

  g_string_append (version->html, "<div class='exhibit'>");
  if (is_first || rival != NULL)
    add_picture (version, (AlgScene){ .paths[ALG_PATH_STYLE_RIVAL] =
                                          label_path (rival, get_rival_title (optimum)),
                                      .findings = version->assessment->findings });
  g_string_append (version->html, "<div class='cards'>");
  if (is_first)
    add_solution (version, NULL);
  else
    repeat_solution (version);
  if (optimum->rival.program != NULL)
    add_winner (version, ALG_CARD_RIVAL, get_rival_title (optimum), &optimum->rival, rival);
  add_other_points (version, optimum);
  if (is_first)
    add_starter (version, NULL);
  g_string_append (version->html, "</div></div>\n");
}

/* Traps and concepts */

/* Takes over @description. */
static void
add_verdict (GString *html, const char *label, char *description)
{
  alg_html_add (html, "<p><strong>%s</strong> %s</p>", label, description);
  g_free (description);
}

static void
add_trap_exhibit (const Version *version, const AlgTrap *trap)
{
  const AlgBoard *board = &version->level->board;
  g_auto (AlgBoard) safe_board = alg_board_with_cell (board, trap->cell, ALG_CELL_GROUND);
  g_autoptr (AlgProfile) caught = profile_program (board, trap->witness);
  g_autoptr (AlgProfile) safe = profile_program (&safe_board, trap->witness);
  g_autoptr (AlgProgramDiff) slips =
      trap->player != NULL && trap->player->kind == ALG_PLAYER_SLIP
          ? alg_program_diff_new (trap->player->solution, trap->witness)
          : NULL;
  const char *title = _ ("Caught by the trap");

  g_string_append (version->html, "<div class='exhibit'>");
  add_picture (version,
               (AlgScene){
                   .paths[ALG_PATH_STYLE_RIVAL] = label_path (caught, title),
                   .paths[ALG_PATH_STYLE_FAINT] = label_path (safe, _ ("Its way without the trap")),
               });
  g_string_append (version->html, "<div class='cards'>");
  repeat_solution (version);
  alg_html_add_card (version->html,
                     &(AlgCard){ ALG_CARD_CAUGHT, title, trap->witness, .profile = caught,
                                 .changes = slips != NULL ? slips->after : NULL });
  g_string_append (version->html, "</div></div>\n");
}

/* Traps without a witness are among the findings. */
static void
add_traps (const Version *version, const GArray *traps)
{
  guint count = 0;

  for (guint i = 0; i < traps->len; i++) {
    const AlgTrap *trap = &g_array_index (traps, AlgTrap, i);

    if (trap->witness == NULL)
      continue;
    if (count++ == 0)
      alg_html_add (version->html, "<h3>%s</h3>", _ ("Traps"));
    add_verdict (version->html, alg_trap_verdict_label (trap->verdict), alg_trap_describe (trap));
    if (count <= MAX_TRAP_EXHIBITS)
      add_trap_exhibit (version, trap);
    else
      alg_html_add_program_text (version->html, trap->witness);
  }
}

static void
add_concept_witness (const Version *version, const AlgConcept *taught)
{
  g_autoptr (AlgProfile) profile =
      profile_program (&version->level->board, taught->cheapest.program);
  /* Translators: %s is the name of a block, such as “while”. */
  g_autofree char *title =
      g_strdup_printf (_ ("Wins without “%s”"), alg_action_label (taught->action));

  alg_html_add_card (version->html, &(AlgCard){ ALG_CARD_WITNESS, title, taught->cheapest.program,
                                                .profile = profile });
}

static void
add_lessons (const Version *version, const AlgReview *review)
{
  const GArray *concepts = review->concepts;
  gboolean has_witness = FALSE;

  if (concepts->len > 0 || review->ice.verdict != ALG_ICE_UNKNOWN)
    alg_html_add (version->html, "<h3>%s</h3>", _ ("What the level teaches"));
  for (guint i = 0; i < concepts->len; i++) {
    const AlgConcept *taught = &g_array_index (concepts, AlgConcept, i);

    add_verdict (version->html, alg_concept_verdict_label (taught->verdict),
                 alg_concept_describe (taught));
    has_witness |= taught->witness != NULL;
  }
  if (review->ice.verdict != ALG_ICE_UNKNOWN)
    add_verdict (version->html, alg_cell_label (ALG_CELL_ICE),
                 alg_ice_lesson_describe (&review->ice));
  if (!has_witness)
    return;

  g_string_append (version->html, "<div class='exhibit'><div class='cards'>");
  repeat_solution (version);
  for (guint i = 0; i < concepts->len; i++)
    if (g_array_index (concepts, AlgConcept, i).witness != NULL)
      add_concept_witness (version, &g_array_index (concepts, AlgConcept, i));
  g_string_append (version->html, "</div></div>\n");
}

/* Before and after */

static void
add_version (const Version *version, AlgScene scene, GHashTable *solution_changes,
             GHashTable *starter_changes)
{
  g_string_append (version->html, "<div class='exhibit'>");
  add_picture (version, scene);
  g_string_append (version->html, "<div class='cards'>");
  add_solution (version, solution_changes);
  add_starter (version, starter_changes);
  g_string_append (version->html, "</div></div>");
}

static GArray *
list_old_cells (const AlgDiff *diff)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (AlgPoint));

  for (guint i = 0; i < diff->cells->len; i++) {
    AlgPoint at = alg_diff_to_old_cell (diff, g_array_index (diff->cells, AlgPoint, i));

    if (alg_map_contains (diff->before->board.map, at))
      g_array_append_val (cells, at);
  }
  return cells;
}

static void
add_comparison (const Version *after, const AlgRevision *revision)
{
  const AlgDiff *diff = revision->diff;
  GString *html = after->html;
  g_auto (Version) before =
      version_start (html, after->gallery, diff->before, revision->old_assessment);
  g_autoptr (GArray) old_cells = list_old_cells (diff);

  alg_html_add (html, "<h3>%s</h3><ul>", _ ("Changes"));
  for (guint i = 0; i < diff->changes->len; i++)
    alg_html_add (html, "<li>%s</li>", ((AlgChange *) diff->changes->pdata[i])->message);

  alg_html_add (html, "</ul><div class='pair'><div><h3>%s</h3>", _ ("Before"));
  add_version (&before, (AlgScene){ .changed_cells = old_cells }, diff->solution->before,
               diff->starter->before);
  alg_html_add (html, "</div><div><h3>%s</h3>", _ ("After"));
  add_version (after,
               (AlgScene){ .changed_cells = diff->cells, .findings = after->assessment->findings },
               diff->solution->after, diff->starter->after);
  g_string_append (html, "</div></div>\n");
}

/* The section */

static void
add_level (GString *html, AlgGallery *gallery, const AlgReportEntry *entry, const AlgLevel *level)
{
  const AlgRevision *revision = entry->revision;
  g_auto (Version) version = version_start (html, gallery, level, entry->assessment);
  gboolean is_compared = entry->status == ALG_REVISION_CHANGED && revision->diff != NULL;

  if (entry->assessment == NULL) {
    add_version (&version, (AlgScene){}, NULL, NULL);
    return;
  }

  if (is_compared)
    add_comparison (&version, revision);
  else if (entry->status == ALG_REVISION_CHANGED)
    alg_html_add (html, "<p>%s</p>", _ ("The old version could not be read."));
  add_best_programs (&version, !is_compared);
  add_traps (&version, entry->assessment->review->traps);
  add_lessons (&version, entry->assessment->review);
  alg_report_add_measures (html, entry->assessment);
}

static void
add_header (GString *html, const AlgReportEntry *entry)
{
  g_string_append (html, "<header><h2>");
  alg_report_entry_add_name (entry, html);
  g_string_append (html, "</h2> ");
  alg_report_entry_add_standing (entry, html);
  alg_report_entry_add_change (entry, html);
  alg_html_add (html,
                "<small class='path'>%s</small> <nav><a href='#summary'>↑ %s</a> "
                "<a href='#row-%s'>↑ %s</a></nav></header>\n",
                entry->path, _ ("Summary"), entry->anchor, _ ("All levels"));
}

static void
add_findings (GString *html, const AlgReportEntry *entry)
{
  const GPtrArray *findings = entry->assessment->findings, *fresh = entry->new_findings;
  guint next_fresh = 0;

  g_string_append (html, "<ul class='findings'>");
  for (guint i = 0; i < findings->len; i++) {
    g_string_append (html, "<li>");
    if (next_fresh < fresh->len && fresh->pdata[next_fresh] == findings->pdata[i]) {
      alg_html_add_badge (html, "change", C_ ("finding", "New"));
      next_fresh++;
    }
    alg_html_add_finding (html, findings->pdata[i]);
    g_string_append (html, "</li>");
  }
  g_string_append (html, "</ul>\n");
}

void
alg_report_add_section (GString *html, AlgGallery *gallery, const AlgReportEntry *entry)
{
  const AlgLevel *level =
      entry->revision != NULL ? alg_revision_get_latest (entry->revision)->level : NULL;

  alg_html_add (html, "<section id='%s' class='panel'>", entry->anchor);
  add_header (html, entry);
  if (entry->assessment != NULL && entry->assessment->findings->len > 0)
    add_findings (html, entry);
  if (level != NULL)
    add_level (html, gallery, entry, level);
  g_string_append (html, "</section>\n");
}
