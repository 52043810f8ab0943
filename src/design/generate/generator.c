/* The work goes in rounds. Each makes some thousand blueprints, and then has the most appealing
 * ones proven, a few at a time, until one or two are accepted. Every attempt has a seed of its own,
 * and results are taken in the order of asking, so the threads change nothing. */

#include "design/generate/generator.h"

#include <string.h>

#include "core/score.h"
#include "design/generate/dressing.h"
#include "design/generate/prospects.h"
#include "design/goal.h"
#include "design/rival.h"
#include "edit/reshape.h"
#include "pack/parallel.h"

/* Attempts are counted for a site of so many cells. The first round is short, for a first card, but
 * not in a chapter, where it may be the only one. */
#define USUAL_AREA 121
#define FIRST_ATTEMPTS 1200
#define ATTEMPTS 5000

#define LEVELS_A_ROUND 2
#define PROOFS_AT_ONCE 4
#define MAX_WAVES 12
#define MAX_WAITING 400

/* The least appeal that is accepted, and how that sinks with each round that yields nothing. */
#define HIGH_STANDARD 100
#define STANDARD_STEP 8
#define ROUNDS_WITH_BORDER 6 /* While no route fits within one. */
#define MAX_BARREN_ROUNDS 150

typedef struct {
  AlgBlueprint *blueprint;
  int rank;
  guint n_rivals; /* That it is known to get past. */

  AlgLevel *level; /* Once it is proven. */
  AlgProgram *rival;
  AlgStop stop;
} Contender;

typedef struct {
  const AlgBrief *brief;
  const AlgGenerateOptions *options;
  AlgRunningLimits limits;
  GRand *rand;
  AlgProspects *prospects;
  AlgCommission commission;
  AlgGeneration *made;

  GPtrArray *waiting; /* Contender */
  GHashTable *shapes, *titles;
  int standard;
  guint n_barren_rounds, first_looks;
  gboolean repeats, lacks_proof;

  /* For the threads. */
  GArray *attempts;
  GPtrArray *wave;
  int next; /* Atomic. */
} Generator;

static void
contender_free (gpointer data)
{
  Contender *contender = data;

  alg_blueprint_free (contender->blueprint);
  g_clear_pointer (&contender->level, alg_level_unref);
  g_clear_pointer (&contender->rival, alg_program_unref);
  g_free (contender);
}

static void
report (const Generator *generator)
{
  g_autoptr (AlgGeneration) snapshot = NULL;

  if (generator->options->progress == NULL)
    return;
  snapshot = alg_generation_copy (generator->made);
  generator->options->progress (snapshot, generator->options->data);
}

static gboolean
goes_on (Generator *generator)
{
  if (generator->made->stop == ALG_STOP_NOT_YET)
    generator->made->stop = generator->made->levels->len == generator->options->count
                                ? ALG_STOP_FINISHED
                                : alg_limits_check (&generator->limits);
  return generator->made->stop == ALG_STOP_NOT_YET;
}

/* Blueprints */

static gpointer
make_attempts (gpointer data)
{
  Generator *generator = data;
  g_autoptr (AlgDraughtsman) draughtsman = alg_draughtsman_new (&generator->commission);

  for (guint i; (i = g_atomic_int_add (&generator->next, 1)) < generator->attempts->len &&
                alg_limits_check (&generator->limits) == ALG_STOP_NOT_YET;)
    alg_draughtsman_attempt (draughtsman, &g_array_index (generator->attempts, AlgAttempt, i));
  return NULL;
}

/* Returns FALSE if no idea is left. */
static gboolean
make_blueprints (Generator *generator)
{
  AlgPoint size = alg_brief_get_site_size (generator->brief);
  gboolean is_hurried = generator->made->n_tried == 0 && generator->brief->earlier == NULL;
  guint n_attempts =
      (is_hurried ? FIRST_ATTEMPTS : ATTEMPTS) * USUAL_AREA / MAX (size.x * size.y, USUAL_AREA);
  g_autoptr (GArray) attempts =
      alg_prospects_plan (generator->prospects, generator->rand, MAX (n_attempts, 4));
  guint n_rivals = generator->commission.rivals->len;

  generator->attempts = attempts;
  generator->next = 0;
  alg_parallel_run (generator->limits.threads, make_attempts, generator);
  if (goes_on (generator))
    alg_prospects_learn (generator->prospects, attempts);
  generator->made->n_tried += attempts->len;
  for (guint i = 0; i < attempts->len; i++) {
    Contender contender = { g_array_index (attempts, AlgAttempt, i).blueprint,
                            .n_rivals = n_rivals };

    if (contender.blueprint != NULL)
      g_ptr_array_add (generator->waiting, g_memdup2 (&contender, sizeof contender));
  }
  return attempts->len > 0;
}

/* Proofs */

static AlgLevel *
build_level (const AlgBrief *brief, const AlgBlueprint *blueprint)
{
  g_autoptr (AlgLevel) whole = alg_level_new (alg_map_ref (blueprint->board.map));
  AlgLevel *level;
  AlgResult result;

  whole->board = blueprint->board;
  whole->palette = brief->palette;
  alg_level_take_solution (whole, alg_program_clone (blueprint->idea->program));
  if (brief->model != NULL)
    alg_level_take_starter (whole, alg_program_ref (brief->model->starter));
  level = brief->kept.width > 0 ? alg_level_copy (whole) : alg_level_crop (whole);
  result = alg_run_measure (&level->board, level->solution);
  alg_level_store_numbers (level, &result);
  alg_level_set_fresh_id (level);
  alg_level_set_slug (level, "1");
  alg_level_set_title (level, "en", "-");
  return level;
}

static gboolean
is_flawless (const AlgAssessment *assessment, const AlgBrief *brief)
{
  return alg_assessment_is_optimal (assessment) &&
         alg_assessment_get_standing (assessment) <= ALG_STANDING_NOTE &&
         alg_assessment_find (assessment, ALG_RULE_UNDECIDED) == NULL &&
         (!brief->has_trap || alg_goal_is_met (ALG_GOAL_TRAP, assessment));
}

/* On one thread, so that the rival is always the same. */
static void
prove (const Generator *generator, Contender *contender)
{
  const AlgBrief *brief = generator->brief;
  AlgRunningLimits limits = generator->limits;
  g_autoptr (AlgLevel) level = build_level (brief, contender->blueprint);
  g_autoptr (AlgAssessment) assessment = NULL;
  g_auto (AlgEvidence) evidence = {};

  limits.memory /= MIN (limits.threads, PROOFS_AT_ONCE);
  limits.threads = 1;
  contender->stop =
      alg_rival_search_run (&(AlgRivalSearch){ TRUE, alg_brief_get_needed (brief), &limits }, level,
                            &contender->rival, &evidence);
  if (contender->stop != ALG_STOP_FINISHED || contender->rival != NULL)
    return;
  assessment = alg_assess (&(AlgFacts){ .level = level, .evidence = evidence },
                           &(AlgGatherOptions){ alg_limits_get_rest (&limits), ALG_DEPTH_OPTIMUM,
                                                .cancellable = limits.cancellable });
  contender->stop = assessment->review->stop;
  if (is_flawless (assessment, brief))
    contender->level = g_steal_pointer (&level);
}

static gpointer
make_proofs (gpointer data)
{
  Generator *generator = data;

  for (guint i; (i = g_atomic_int_add (&generator->next, 1)) < generator->wave->len;)
    prove (generator, generator->wave->pdata[i]);
  return NULL;
}

static void
prove_wave (Generator *generator, GPtrArray *wave)
{
  generator->wave = wave;
  generator->next = 0;
  alg_parallel_run (MIN (generator->limits.threads, wave->len), make_proofs, generator);
  for (guint i = 0; i < wave->len; i++) {
    Contender *contender = wave->pdata[i];

    if (contender->stop != ALG_STOP_FINISHED) {
      generator->made->stop = contender->stop;
      generator->lacks_proof = generator->n_barren_rounds < ROUNDS_WITH_BORDER;
    } else if (contender->rival != NULL) {
      alg_prospects_add_rival (generator->prospects, contender->blueprint, contender->rival);
    }
    if (contender->level == NULL)
      g_ptr_array_remove (generator->waiting, contender);
  }
}

/* Choosing */

static int
compare_contenders (gconstpointer a, gconstpointer b)
{
  return (*(Contender **) b)->rank - (*(Contender **) a)->rank;
}

static void
rank_contenders (Generator *generator)
{
  GPtrArray *waiting = generator->waiting;

  for (guint i = 0; i < waiting->len; i++) {
    Contender *contender = waiting->pdata[i];

    contender->rank = contender->blueprint->appeal -
                      alg_prospects_get_penalty (generator->prospects, contender->blueprint);
  }
  g_ptr_array_sort (waiting, compare_contenders);
  g_ptr_array_set_size (waiting, (int) MIN (waiting->len, MAX_WAITING));
}

static gboolean
is_out (Generator *generator, Contender *contender)
{
  guint n_rivals = generator->commission.rivals->len;

  if (g_hash_table_contains (generator->shapes, &contender->blueprint->survey.shape))
    return generator->repeats = TRUE;
  if (contender->level == NULL && contender->n_rivals < n_rivals &&
      alg_prospects_rule_out (generator->prospects, contender->blueprint))
    return TRUE;
  contender->n_rivals = n_rivals;
  return FALSE;
}

/* What beats one of a kind mostly beats the others, so a wave has one of each. */
static gboolean
is_same_kind (gconstpointer a, gconstpointer b)
{
  const AlgBlueprint *first = ((const Contender *) a)->blueprint,
                     *second = ((const Contender *) b)->blueprint;

  return first->idea->family == second->idea->family && first->landscape == second->landscape;
}

/* The best contender if that is proven. Or else NULL, and @wave gets the best that are not. */
static Contender *
find_best (Generator *generator, GPtrArray *wave)
{
  for (guint i = 0; i < generator->waiting->len && wave->len < PROOFS_AT_ONCE;) {
    Contender *contender = generator->waiting->pdata[i];

    if (is_out (generator, contender)) {
      g_ptr_array_remove_index (generator->waiting, i);
      continue;
    }
    i++;
    if (contender->blueprint->appeal < generator->standard && generator->standard > 0)
      continue;
    if (contender->level != NULL)
      return wave->len == 0 ? contender : NULL;
    if (!g_ptr_array_find_with_equal_func (wave, contender, is_same_kind, NULL))
      g_ptr_array_add (wave, contender);
  }
  return NULL;
}

static void
accept (Generator *generator, Contender *contender)
{
  const AlgBlueprint *blueprint = contender->blueprint;
  const AlgLevel *alike = alg_brief_find_look_alike (generator->brief);
  AlgLevel *level = alg_level_copy (contender->level);
  guint number = generator->first_looks + generator->made->levels->len;

  if (alike != NULL)
    memcpy (level->looks, alike->looks, sizeof level->looks);
  else
    alg_level_choose_looks (level, generator->brief->has_ice, number);
  alg_level_choose_title (level, blueprint->landscape, number, generator->titles);
  g_ptr_array_add (generator->made->levels, level);
  g_hash_table_add (generator->shapes, g_memdup2 (&blueprint->survey.shape, sizeof (guint64)));
  alg_prospects_add_use (generator->prospects, blueprint);
  g_ptr_array_remove (generator->waiting, contender);

  generator->limits = alg_limits_start (&generator->options->limits, generator->limits.cancellable);
  generator->repeats = FALSE;
  report (generator);
}

/* Returns how many levels it has accepted. */
static guint
choose_levels (Generator *generator, guint quota)
{
  guint n_accepted = 0;

  rank_contenders (generator);
  for (guint n_waves = 0; n_accepted < quota && goes_on (generator);) {
    g_autoptr (GPtrArray) wave = g_ptr_array_new ();
    Contender *best = find_best (generator, wave);

    if (best != NULL) {
      accept (generator, best);
      n_accepted++;
      rank_contenders (generator);
    } else if (wave->len > 0 && n_waves++ < MAX_WAVES) {
      prove_wave (generator, wave);
    } else {
      break;
    }
  }
  return n_accepted;
}

static void
run_rounds (Generator *generator)
{
  while (goes_on (generator) && generator->n_barren_rounds < MAX_BARREN_ROUNDS &&
         make_blueprints (generator)) {
    gboolean has_yielded =
        choose_levels (generator, generator->made->levels->len == 0 ? 1 : LEVELS_A_ROUND) > 0;

    generator->n_barren_rounds = has_yielded ? 0 : generator->n_barren_rounds + 1;
    generator->standard += has_yielded ? STANDARD_STEP / 2 : -STANDARD_STEP;
    generator->standard = CLAMP (generator->standard, 0, HIGH_STANDARD);
    if (generator->n_barren_rounds == ROUNDS_WITH_BORDER &&
        alg_prospects_sum_up (generator->prospects).setback == ALG_SETBACK_ROUTE)
      generator->commission.has_border = FALSE;
    report (generator);
  }
}

/* The brief's surroundings */

static AlgEffort
measure_effort (const AlgLevel *level)
{
  AlgRunningLimits limits = alg_limits_start (&(AlgLimits){}, NULL);
  g_autoptr (AlgRun) run = alg_run_new (&level->board, level->solution);
  AlgRouteShape route = alg_run_measure_route (run, &limits);

  return (AlgEffort){ route.length, route.turns, alg_run_get_result (run)->cycles };
}

static void
place_in_chapter (AlgCommission *commission, GPtrArray *machines)
{
  const AlgBrief *brief = commission->brief;

  commission->most = (AlgEffort){ G_MAXINT, G_MAXINT, G_MAXINT };
  if (brief->max_length > 0)
    commission->most =
        (AlgEffort){ brief->max_length, brief->max_length / 2, 5 * brief->max_length };
  if (brief->later != NULL && brief->later->len > 0)
    commission->most = measure_effort (brief->later->pdata[0]);
  for (guint i = 0; brief->earlier != NULL && i < brief->earlier->len; i++) {
    const AlgLevel *level = brief->earlier->pdata[i];

    g_ptr_array_add (machines, alg_machine_new (level->solution));
    commission->least = measure_effort (level);
  }
}

static GHashTable *
list_taken_titles (const AlgBrief *brief, const AlgPack *pack)
{
  GHashTable *titles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const GPtrArray *chapter[] = { brief->earlier, brief->later };

  for (gsize side = 0; side < G_N_ELEMENTS (chapter); side++)
    for (guint i = 0; chapter[side] != NULL && i < chapter[side]->len; i++)
      alg_level_add_titles_to (chapter[side]->pdata[i], titles);
  for (guint i = 0; pack != NULL && i < pack->files->len; i++)
    if (((AlgPackFile *) pack->files->pdata[i])->level != NULL)
      alg_level_add_titles_to (((AlgPackFile *) pack->files->pdata[i])->level, titles);
  return titles;
}

static void
explain (const Generator *generator)
{
  AlgShortfall shortfall = alg_prospects_sum_up (generator->prospects);
  gboolean names_rival;

  shortfall.repeats = generator->repeats;
  shortfall.lacks_proof = generator->lacks_proof;
  generator->made->obstacle = alg_shortfall_explain (&shortfall, generator->brief, &names_rival);
  generator->made->rival = names_rival ? alg_program_ref (shortfall.rival) : NULL;
}

static void
generate (AlgGeneration *made, const AlgBrief *brief, const AlgGenerateOptions *options,
          GCancellable *cancellable)
{
  AlgRunningLimits limits = alg_limits_start (&options->limits, cancellable);
  g_autoptr (GRand) rand = g_rand_new_with_seed (options->seed);
  g_autoptr (AlgProspects) prospects = alg_prospects_new (brief, rand);
  g_autoptr (GPtrArray) earlier =
      g_ptr_array_new_with_free_func ((GDestroyNotify) alg_machine_free);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new_with_free_func (contender_free);
  g_autoptr (GHashTable) shapes = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GHashTable) titles = list_taken_titles (brief, options->pack);
  Generator generator = {
    brief,         options,
    limits,        rand,
    prospects,     { brief, alg_prospects_get_rivals (prospects), earlier, .has_border = TRUE },
    made,          waiting,
    shapes,        titles,
    HIGH_STANDARD, .first_looks = g_rand_int (rand) >> 1,
  };

  place_in_chapter (&generator.commission, earlier);
  run_rounds (&generator);
  if (made->levels->len < options->count && made->stop != ALG_STOP_CANCELLED)
    explain (&generator);
}

AlgGeneration *
alg_generate (const AlgBrief *brief, const AlgGenerateOptions *options, GCancellable *cancellable)
{
  AlgGeneration *made = alg_generation_new ();

  made->obstacle = alg_brief_find_obstacle (brief);
  if (made->obstacle == NULL)
    generate (made, brief, options, cancellable);
  if (made->stop == ALG_STOP_NOT_YET)
    made->stop = ALG_STOP_FINISHED;
  return made;
}
