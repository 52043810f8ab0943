/* Each open question is a hunt. All go up a size together, so that a hard one does not keep the
 * easy ones from being answered in time.
 *
 * A program dies on a trap and wins on its safe map exactly if, on the safe map, it lands on that
 * cell and wins: until then the two runs are the same. For suggestions on ground the safe map is
 * the level itself, so one hunt serves all of those cells. */

#include "review/review.h"

#include <glib/gi18n.h>

#include "core/profile.h"
#include "review/dead-ends.h"
#include "review/reach.h"
#include "review/witness-search.h"

#define FIRST_ROUND_BLOCKS 5U
#define REPORT_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

const char *const alg_concept_verdict_names[] = { "undecided", "needed", "avoidable", NULL };

/* With neither a trap nor a concept, it asks for suggestions. */
typedef struct {
  AlgHunt hunt;
  AlgTrap *trap;
  AlgConcept *taught;
  gboolean answered;
} Question;

typedef struct {
  const AlgLevel *level;
  guint max_blocks;
  AlgRunningLimits allowance;
  AlgReviewFunc progress;
  gpointer data;

  AlgReview *known;
  GArray *verdicts, *suggestions; /* Question */
  gboolean has_news;
  gint64 reported;
} Reviewer;

static void
clear_concept (gpointer data)
{
  g_clear_pointer (&((AlgConcept *) data)->witness, alg_program_unref);
}

static AlgReview *
review_new (GArray *traps)
{
  AlgReview *review = g_atomic_rc_box_new0 (AlgReview);

  review->traps = traps;
  review->suggestions = alg_traps_new ();
  review->concepts = g_array_new (FALSE, TRUE, sizeof (AlgConcept));
  g_array_set_clear_func (review->concepts, clear_concept);
  return review;
}

AlgReview *
alg_review_ref (AlgReview *review)
{
  return g_atomic_rc_box_acquire (review);
}

static void
clear_review (gpointer data)
{
  AlgReview *review = data;

  g_array_unref (review->traps);
  g_array_unref (review->concepts);
  g_array_unref (review->suggestions);
}

void
alg_review_unref (AlgReview *review)
{
  g_atomic_rc_box_release_full (review, clear_review);
}

static void
copy_traps (GArray *to, const GArray *from)
{
  g_array_append_vals (to, from->data, from->len);
  for (guint i = 0; i < to->len; i++)
    if (g_array_index (to, AlgTrap, i).witness != NULL)
      alg_program_ref (g_array_index (to, AlgTrap, i).witness);
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  AlgPoint first = ((const AlgTrap *) a)->cell, second = ((const AlgTrap *) b)->cell;

  return first.y != second.y ? first.y - second.y : first.x - second.x;
}

static AlgReview *
take_snapshot (const AlgReview *known, AlgStop stop)
{
  AlgReview *review = review_new (alg_traps_new ());

  review->stop = stop;
  copy_traps (review->traps, known->traps);
  copy_traps (review->suggestions, known->suggestions);
  g_array_sort (review->suggestions, compare_cells);
  g_array_append_vals (review->concepts, known->concepts->data, known->concepts->len);
  for (guint i = 0; i < review->concepts->len; i++)
    if (g_array_index (review->concepts, AlgConcept, i).witness != NULL)
      alg_program_ref (g_array_index (review->concepts, AlgConcept, i).witness);
  return review;
}

static void
report_news (Reviewer *reviewer)
{
  if (reviewer->progress != NULL && reviewer->has_news) {
    g_autoptr (AlgReview) review = take_snapshot (reviewer->known, ALG_STOP_NOT_YET);

    reviewer->progress (review, reviewer->data);
  }
  reviewer->has_news = FALSE;
  reviewer->reported = g_get_monotonic_time ();
}

static gboolean
lands_on (const AlgPath *path, AlgPoint cell)
{
  return (alg_path_get (path, cell) & (ALG_PATH_STOPS | ALG_PATH_TURNS)) != 0;
}

static gboolean
wins_only_by_stopping (AlgRun *run, const AlgPath *path, AlgPoint cell)
{
  g_auto (AlgBoard) icy = { 0 };
  gboolean slides = FALSE;

  for (AlgDirection way = 0; way < ALG_N_DIRECTIONS; way++)
    slides |= (alg_path_get (path, alg_point_step (cell, alg_direction_turn (way, 2))) &
               ALG_PATH_SLIDES (way)) != 0;
  if (!slides)
    return FALSE;
  icy = alg_board_with_cell (alg_run_get_board (run), cell, ALG_CELL_ICE);
  return alg_run_measure (&icy, alg_run_get_program (run)).outcome != ALG_OUTCOME_WON;
}

/* @run is on the safe map. */
static void
take_witness (Reviewer *reviewer, Question *question, AlgRun *run)
{
  g_autoptr (AlgPath) path = alg_path_new (run);
  AlgProgram *witness = alg_run_get_program (run);
  GArray *via = question->hunt.via;
  guint n_cells;

  g_assert (path->outcome == ALG_OUTCOME_WON);
  if (question->taught != NULL) {
    question->taught->verdict = ALG_CONCEPT_AVOIDABLE;
    question->taught->witness = alg_program_ref (witness);
    question->answered = TRUE;
    return;
  }

  n_cells = via->len;
  for (guint i = n_cells; i-- > 0;) {
    AlgTrap trap = { g_array_index (via, AlgPoint, i), ALG_TRAP_MEANINGFUL };

    if (!lands_on (path, trap.cell))
      continue;
    if (question->trap == NULL && alg_limits_check (&reviewer->allowance) != ALG_STOP_NOT_YET)
      return;
    trap.witness = alg_program_ref (witness);
    trap.stops_slide = wins_only_by_stopping (run, path, trap.cell);
    if (question->trap != NULL)
      *question->trap = trap;
    else
      g_array_append_val (reviewer->known->suggestions, trap);
    g_array_remove_index_fast (via, i);
  }
  g_assert (via->len < n_cells);
  question->answered = via->len == 0;
}

static void
take_proof (Question *question)
{
  if (question->trap != NULL)
    question->trap->verdict = ALG_TRAP_UNTEMPTING;
  if (question->taught != NULL)
    question->taught->verdict = ALG_CONCEPT_NEEDED;
  question->answered = TRUE;
}

static AlgStop
pursue (Reviewer *reviewer, Question *question, guint blocks)
{
  while (!question->answered && question->hunt.proven < blocks) {
    g_autoptr (AlgRun) found = NULL;
    AlgStop stop = alg_limits_check (&reviewer->allowance);

    if (stop == ALG_STOP_NOT_YET)
      stop =
          alg_hunt_advance (&question->hunt, reviewer->level, blocks, &reviewer->allowance, &found);
    if (stop != ALG_STOP_FINISHED)
      return stop;

    if (found != NULL)
      take_witness (reviewer, question, found);
    else if (question->hunt.proven >= reviewer->max_blocks)
      take_proof (question);
    reviewer->has_news |= found != NULL || question->answered;
    if (blocks > FIRST_ROUND_BLOCKS + 1 ||
        g_get_monotonic_time () > reviewer->reported + REPORT_INTERVAL)
      report_news (reviewer);
  }
  return ALG_STOP_FINISHED;
}

static AlgStop
pursue_all (Reviewer *reviewer, GArray *questions, guint blocks)
{
  AlgStop stop = ALG_STOP_FINISHED;

  for (guint i = 0; i < questions->len && stop == ALG_STOP_FINISHED; i++)
    stop = pursue (reviewer, &g_array_index (questions, Question, i),
                   MIN (blocks, reviewer->max_blocks));
  return stop;
}

/* Verdicts keep a size ahead of suggestions, of which there are many more. */
static AlgStop
pursue_sizes (Reviewer *reviewer)
{
  guint blocks = MIN (FIRST_ROUND_BLOCKS, reviewer->max_blocks);
  AlgStop stop = pursue_all (reviewer, reviewer->verdicts, blocks);

  for (; blocks <= reviewer->max_blocks && stop == ALG_STOP_FINISHED; blocks++) {
    stop = pursue_all (reviewer, reviewer->verdicts, blocks + 1);
    if (stop == ALG_STOP_FINISHED)
      stop = pursue_all (reviewer, reviewer->suggestions, blocks);
  }
  return stop;
}

static void
clear_question (gpointer data)
{
  g_clear_pointer (&((Question *) data)->hunt.via, g_array_unref);
}

static GArray *
questions_new (void)
{
  GArray *questions = g_array_new (FALSE, FALSE, sizeof (Question));

  g_array_set_clear_func (questions, clear_question);
  return questions;
}

/* Returns the hunt's cells to go by, to which the caller may add. */
static GArray *
ask_about_cell (const Reviewer *reviewer, GArray *questions, AlgPoint cell, AlgTrap *trap)
{
  Question question = {
    { reviewer->level->palette, cell, g_array_new (FALSE, FALSE, sizeof (AlgPoint)) }, trap
  };

  g_array_append_val (question.hunt.via, cell);
  g_array_append_val (questions, question);
  return question.hunt.via;
}

static void
ask_about_traps (Reviewer *reviewer)
{
  for (guint i = 0; i < reviewer->known->traps->len; i++) {
    AlgTrap *trap = &g_array_index (reviewer->known->traps, AlgTrap, i);

    if (trap->verdict == ALG_TRAP_UNDECIDED)
      ask_about_cell (reviewer, reviewer->verdicts, trap->cell, trap);
  }
}

static void
ask_about_concepts (Reviewer *reviewer)
{
  const AlgLevel *level = reviewer->level;
  GArray *concepts = reviewer->known->concepts;

  for (AlgAction action = ALG_ACTION_FOR; action < ALG_N_ACTIONS; action++)
    if (level->solution->actions & ALG_ACTION_BIT (action))
      g_array_append_vals (concepts, &(AlgConcept){ action }, 1);

  for (guint i = 0; i < concepts->len; i++) {
    AlgConcept *taught = &g_array_index (concepts, AlgConcept, i);
    AlgActionSet bit = ALG_ACTION_BIT (taught->action);
    Question question = { { level->palette & ~bit, ALG_NO_CELL }, .taught = taught };

    if (level->starter->actions & bit)
      taught->verdict = ALG_CONCEPT_NEEDED;
    else
      g_array_append_val (reviewer->verdicts, question);
  }
}

/* A witness shows that its cell can be reached and that the mouse can go on from there. That leaves
 * the solution's path, and the ways, to rule cells out. */
static void
ask_for_suggestions (Reviewer *reviewer, AlgRun *solution)
{
  const AlgBoard *board = &reviewer->level->board;
  g_autofree guint8 *reach = alg_board_find_reachable (board, reviewer->level->palette);
  g_autoptr (AlgPath) path = alg_path_new (solution);
  g_autoptr (AlgWays) ways = alg_ways_new (board);
  GArray *ground = NULL;

  for (AlgPoint at = { 0, 0 }; at.y < board->map->height; at.y++)
    for (at.x = 0; at.x < board->map->width; at.x++) {
      AlgCell cell = alg_map_get (board->map, at);

      if (alg_cell_is_trap (cell) || !reach[alg_map_index (board->map, at)] ||
          alg_path_get (path, at) != 0 || !alg_ways_lead_through (ways, at) ||
          alg_point_equal (at, board->target) || alg_point_equal (at, alg_pose_cell (board->mouse)))
        continue;
      if (cell == ALG_CELL_ICE)
        ask_about_cell (reviewer, reviewer->suggestions, at, NULL);
      else if (ground == NULL)
        ground = ask_about_cell (reviewer, reviewer->suggestions, at, NULL);
      else
        g_array_append_val (ground, at);
    }
}

AlgReview *
alg_review (const AlgLevel *level, const AlgReviewOptions *options, AlgReviewFunc progress,
            gpointer data, GCancellable *cancellable)
{
  AlgRunningLimits allowance = alg_limits_start (&options->limits, cancellable);
  g_autoptr (AlgRun) solution = alg_limits_run (&allowance, &level->board, level->solution);
  const AlgResult *result = alg_run_get_result (solution);
  g_autoptr (AlgReview) known = review_new (alg_traps_survey (level, result, cancellable));
  g_autoptr (GArray) verdicts = questions_new ();
  g_autoptr (GArray) suggestions = questions_new ();
  Reviewer reviewer = { level, result->blocks, allowance,   progress, data,
                        known, verdicts,       suggestions, TRUE };

  ask_about_traps (&reviewer);
  ask_about_concepts (&reviewer);
  if (g_cancellable_is_cancelled (cancellable))
    return take_snapshot (known, ALG_STOP_CANCELLED);
  if (result->outcome == ALG_OUTCOME_UNFINISHED)
    return take_snapshot (known, ALG_STOP_TIMEOUT);
  if (result->outcome == ALG_OUTCOME_OFF_MAP || level->solution->length == 0)
    return take_snapshot (known, ALG_STOP_FINISHED);

  report_news (&reviewer);
  if (options->suggest)
    ask_for_suggestions (&reviewer, solution);
  return take_snapshot (known, pursue_sizes (&reviewer));
}

const char *
alg_concept_verdict_label (AlgConceptVerdict verdict)
{
  static const char *const labels[] = {
    [ALG_CONCEPT_UNDECIDED] = NC_ ("block", "Undecided"),
    [ALG_CONCEPT_NEEDED] = NC_ ("block", "Needed"),
    [ALG_CONCEPT_AVOIDABLE] = NC_ ("block", "Avoidable"),
  };

  return g_dpgettext2 (NULL, "block", labels[verdict]);
}

char *
alg_concept_describe (const AlgConcept *taught)
{
  const char *name = alg_action_label (taught->action);
  guint blocks;

  if (taught->verdict == ALG_CONCEPT_NEEDED)
    return g_strdup_printf (
        _ ("The “%s” block is needed: no program as short as the solution does without it"), name);
  if (taught->verdict == ALG_CONCEPT_UNDECIDED)
    return g_strdup_printf (_ ("It is not known whether the “%s” block is needed"), name);

  blocks = alg_program_count_blocks (taught->witness);
  return g_strdup_printf (
      ngettext ("The “%s” block can be avoided: a program of %u block wins without it",
                "The “%s” block can be avoided: a program of %u blocks wins without it", blocks),
      name, blocks);
}
