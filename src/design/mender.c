/* Each kind is searched in rounds of one more edit. Under each setting the map search lists what
 * gets past the rivals met so far, and the judge tries those candidates, the least noticeable
 * first. What it turns down mostly yields another rival. */

#include "design/mender.h"

#include "check/optimum-findings.h"
#include "core/buildable.h"
#include "core/score.h"
#include "design/candidates.h"
#include "design/judge.h"
#include "design/mend-settings.h"
#include "design/shadow.h"

/* Up to here, mixes are looked for even if something smaller would do. */
#define USUAL_EDITS 3
#define NO_MEND G_MAXINT
#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

/* Beside ALG_EDIT_WEIGHT. Adopting gives the solution up. */
#define NEW_NOTE_WEIGHT 12
#define DOUBLE_SLIP_WEIGHT 25
#define ADOPTION_WEIGHT G_MAXINT

/* One part of a round, with how many mends it may add. */
typedef struct {
  gboolean moves_cheese, moves_mouse;
  guint quota;
} Approach;

static const Approach approaches[] = {
  { FALSE, FALSE, 3 },
  { TRUE, FALSE, 1 },
  { FALSE, TRUE, 1 },
  { TRUE, TRUE, 1 },
};

/* A rival of the judge's, made ready for the map search. */
typedef struct {
  AlgMachine *machine; /* NULL if it is too large. */
  gboolean shadows;
} Racer;

typedef struct {
  const AlgMendOptions *options;
  const AlgLevel *level;
  AlgRunningLimits limits;
  AlgJudge *judge;
  AlgMending *found;
  gint64 next_report;

  AlgMendSettings *settings;
  AlgMachine *solution;
  AlgCandidates *candidates; /* NULL if the map is not to be searched. */
  AlgBlockSet required;
  GArray *racers;        /* Beside the judge's rivals. */
  GPtrArray *players[2]; /* For a trap, the programs of the likely players and of double slips. */
  GArray *taken;         /* AlgMapChange, of the mends of the kind in hand. */
  /* By kind, the fewest edits of a mend, and of a *gentle* one; or NO_MEND. That is one which is
   * not drastic, and whose trap is not just for double slips. */
  guint fewest[ALG_N_MEND_KINDS], fewest_gentle[ALG_N_MEND_KINDS];

  /* Of the round that is under way. */
  AlgMendKind kind;
  guint quota;
  gboolean is_first;    /* No smaller mend is known, so even a drastic one is wanted. */
  gboolean is_thorough; /* No smaller gentle one is known, so none of this size may be missed. */
} Mender;

static void
report (Mender *mender, gboolean is_news)
{
  g_autoptr (AlgMending) snapshot = NULL;

  if (mender->options->progress == NULL ||
      (!is_news && g_get_monotonic_time () < mender->next_report))
    return;
  mender->next_report = g_get_monotonic_time () + PROGRESS_INTERVAL;
  snapshot = alg_mending_copy (mender->found);
  mender->options->progress (snapshot, mender->options->data);
}

static gboolean
goes_on (Mender *mender)
{
  AlgStop *stop = &mender->found->stop;

  if (*stop == ALG_STOP_NOT_YET)
    *stop = mender->judge->stop;
  if (*stop == ALG_STOP_NOT_YET)
    *stop = alg_limits_check (&mender->limits);
  return *stop == ALG_STOP_NOT_YET;
}

static gboolean
wants_more (Mender *mender)
{
  return mender->quota > 0 && goes_on (mender);
}

static gboolean
keeps (const Mender *mender, AlgMendKind part)
{
  return (mender->options->kept & ALG_MEND_BIT (part)) != 0;
}

/* Over the kinds that keep the solution. */
static guint
find_least (const guint *by_kind)
{
  guint least = NO_MEND;

  for (AlgMendKind kind = 0; kind < ALG_MEND_SOLUTION; kind++)
    least = MIN (least, by_kind[kind]);
  return least;
}

/* Trying candidates */

static int
compare_mends (gconstpointer a, gconstpointer b)
{
  return (int) (*(AlgProvenMend **) a)->weight - (int) (*(AlgProvenMend **) b)->weight;
}

/* Takes over @mend. */
static void
accept (Mender *mender, AlgMend *mend, AlgAssessment *after, guint weight)
{
  const AlgJudge *judge = mender->judge;
  AlgMendContext context = { judge->goal, judge->before, NULL,
                             alg_judge_find_new_note (judge, after) };

  if (judge->rivals->len > 0 && judge->before->evidence.optimum->authored.program != NULL)
    context.rival = g_array_index (judge->rivals, AlgRival, 0).program;
  if (context.new_note != NULL && weight != ADOPTION_WEIGHT)
    weight += NEW_NOTE_WEIGHT;
  g_ptr_array_add (mender->found->mends, alg_proven_mend_new (mend, after, weight, &context));
  g_ptr_array_sort (mender->found->mends, compare_mends);
  report (mender, TRUE);
}

/* Adds the numbers to @mend. NULL if the solution does not win. */
static AlgLevel *
apply_and_measure (Mender *mender, AlgMend *mend)
{
  g_autoptr (AlgLevel) level = alg_mend_apply (mend, mender->level);
  g_autoptr (AlgRun) run = alg_limits_run (&mender->limits, &level->board, level->solution);
  const AlgResult *result = alg_run_get_result (run);

  if (result->outcome != ALG_OUTCOME_WON || !alg_result_is_storable (result))
    return NULL;
  alg_mend_add (mend, &(AlgEdit){ ALG_EDIT_STORE_NUMBERS, .blocks = result->blocks,
                                  .cycles = result->cycles });
  alg_level_store_numbers (level, result);
  return g_steal_pointer (&level);
}

/* Whether the edits of @mend, but for those from @first up to @end, are known to be no mend. */
static gboolean
fails_without (Mender *mender, const AlgMend *mend, guint first, guint end)
{
  g_autoptr (AlgMend) rest = alg_mend_copy (mend);
  g_autoptr (AlgLevel) level = NULL;

  g_array_remove_range (rest->edits, first, end - first);
  level = apply_and_measure (mender, rest);
  return level == NULL || alg_judge_knows_rival (mender->judge, level);
}

/* Where a smaller mend is known, a larger one might be just that with something added. The edits of
 * the map begin at @first_of_map. */
static gboolean
needs_each_edit (Mender *mender, const AlgMend *mend, guint first_of_map)
{
  for (guint i = 0; i < mend->edits->len; i++)
    if (!fails_without (mender, mend, i, i + 1))
      return FALSE;
  return first_of_map == mend->edits->len ||
         fails_without (mender, mend, first_of_map, mend->edits->len);
}

/* @candidate may be NULL. Returns whether it is a mend. */
static gboolean
try_candidate (Mender *mender, const AlgMendSetting *setting, const AlgCandidate *candidate)
{
  g_autoptr (AlgMend) mend = alg_mend_new (NULL);
  g_autoptr (AlgLevel) level = NULL;
  g_autoptr (AlgAssessment) after = NULL;
  guint first_of_map;

  if (setting->palette != mender->level->palette)
    alg_mend_add (mend, &(AlgEdit){ ALG_EDIT_SET_PALETTE, .palette = setting->palette });
  if (setting->starter != mender->level->starter)
    alg_mend_add (mend, &(AlgEdit){ ALG_EDIT_SET_STARTER, .program = setting->starter });
  first_of_map = mend->edits->len;
  if (candidate != NULL)
    alg_candidates_add_edits (mender->candidates, &candidate->change, mend);

  report (mender, FALSE);
  if (!mender->is_thorough && !needs_each_edit (mender, mend, first_of_map))
    return FALSE;
  level = apply_and_measure (mender, mend);
  after = level != NULL ? alg_judge_try (mender->judge, level) : NULL;
  if (after == NULL)
    return FALSE;
  accept (mender, g_steal_pointer (&mend), after,
          setting->weight + (candidate != NULL ? candidate->weight : 0));
  mender->quota--;
  mender->fewest[mender->kind] = MIN (mender->fewest[mender->kind], mender->found->n_edits);
  if (candidate == NULL || !candidate->is_drastic)
    mender->fewest_gentle[mender->kind] = mender->found->n_edits;
  return TRUE;
}

static void
try_adoption (Mender *mender)
{
  const AlgOptimum *optimum = mender->judge->before->evidence.optimum;
  g_autoptr (AlgMend) mend = NULL;
  g_autoptr (AlgLevel) level = NULL;
  g_autoptr (AlgAssessment) after = NULL;

  if (optimum->rival.program == NULL || optimum->proven_blocks < optimum->fewest_blocks ||
      optimum->fewest_blocks == 0)
    return;
  mend = alg_mend_new_adoption (alg_optimum_get_point (optimum, 0));
  level = alg_mend_apply (mend, mender->level);
  after = alg_judge_try (mender->judge, level);
  if (after != NULL)
    accept (mender, g_steal_pointer (&mend), after, ADOPTION_WEIGHT);
  else if (goes_on (mender))
    mender->found->kinds[ALG_MEND_SOLUTION].lack = ALG_LACK_SPOILT;
}

/* Maps */

static void
clear_racer (gpointer data)
{
  g_clear_pointer (&((Racer *) data)->machine, alg_machine_free);
}

static const Racer *
get_racer (Mender *mender, guint index)
{
  while (mender->racers->len <= index) {
    const AlgRival *rival = &g_array_index (mender->judge->rivals, AlgRival, mender->racers->len);
    Racer racer = { alg_machine_new (rival->program) };

    racer.shadows =
        racer.machine != NULL && alg_machine_shadows (racer.machine, mender->solution,
                                                      mender->required, rival->cycles_matter);
    g_array_append_val (mender->racers, racer);
  }
  return &g_array_index (mender->racers, Racer, index);
}

/* AlgGridRival, of those that can be built under @setting. NULL if one shadows the solution. */
static GArray *
list_rivals (Mender *mender, const AlgMendSetting *setting)
{
  g_autoptr (GArray) rivals = g_array_new (FALSE, FALSE, sizeof (AlgGridRival));

  for (guint i = 0; i < mender->judge->rivals->len; i++) {
    const AlgRival *rival = &g_array_index (mender->judge->rivals, AlgRival, i);
    const Racer *racer = get_racer (mender, i);

    if (racer->machine == NULL ||
        alg_program_check_buildable (rival->program, setting->palette, setting->starter, NULL) !=
            ALG_BUILDABLE_YES)
      continue;
    if (racer->shadows && setting->n_edits == 0 && mender->found->shadow == NULL)
      mender->found->shadow = alg_program_ref (rival->program);
    if (racer->shadows)
      return NULL;
    g_array_append_vals (rivals, &(AlgGridRival){ racer->machine, rival->cycles_matter }, 1);
  }
  return g_steal_pointer (&rivals);
}

static gboolean
take_survivor (const AlgMapChange *change, const AlgGrid *grid, const AlgGridRun *run,
               gpointer data)
{
  return alg_candidates_add (change, grid, run, ((Mender *) data)->candidates);
}

static void
count_maps (guint64 n_tried, gpointer data)
{
  Mender *mender = data;

  mender->found->n_tried += n_tried;
  report (mender, FALSE);
}

static gboolean
is_worth_trying (const Mender *mender, const AlgCandidate *candidate)
{
  if (!mender->is_first && candidate->is_drastic)
    return FALSE;
  for (guint i = 0; i < mender->taken->len; i++)
    if (alg_candidates_are_twins (mender->candidates, &candidate->change,
                                  &g_array_index (mender->taken, AlgMapChange, i)))
      return FALSE;
  return TRUE;
}

static void
try_survivors (Mender *mender, const AlgMendSetting *setting, gboolean by_double_slips)
{
  g_autoptr (GPtrArray) ranked = alg_candidates_take_ranked (mender->candidates);

  for (guint i = 0; i < ranked->len && wants_more (mender); i++) {
    AlgCandidate candidate = *(AlgCandidate *) ranked->pdata[i];

    candidate.is_drastic |= by_double_slips;
    candidate.weight += by_double_slips ? DOUBLE_SLIP_WEIGHT : 0;
    if (is_worth_trying (mender, &candidate) && try_candidate (mender, setting, &candidate))
      g_array_append_val (mender->taken, candidate.change);
  }
}

static AlgRect
get_area (const Mender *mender)
{
  const AlgMap *map = mender->level->board.map;
  AlgRect area = mender->options->area;

  return area.width == 0
             ? alg_map_get_rect (map)
             : alg_rect_from_corners (
                   (AlgPoint){ area.x, area.y },
                   (AlgPoint){ area.x + area.width - 1, area.y + area.height - 1 }, map);
}

/* With too many survivors the search stops, and starts again with the rivals that they led to. */
static void
search_maps (Mender *mender, const AlgMendSetting *setting, const Approach *approach, guint n_cells,
             const GPtrArray *players)
{
  AlgStop stop = ALG_STOP_MEMORY;

  alg_candidates_forget (mender->candidates);
  while (stop == ALG_STOP_MEMORY && wants_more (mender)) {
    g_autoptr (GArray) rivals = list_rivals (mender, setting);
    const AlgMapSearch search = {
      .board = &mender->level->board,
      .solution = mender->solution,
      .required = mender->required,
      .rivals = rivals,
      .refuses_dead_ends =
          players != NULL || !(alg_judge_forgives (mender->judge, ALG_RULE_DEAD_END) ||
                               alg_judge_forgives (mender->judge, ALG_RULE_UNREACHABLE) ||
                               alg_judge_forgives (mender->judge, ALG_RULE_IDLE_TRAPS)),
      .players = players,
      .n_cells = n_cells,
      .moves_mouse = approach->moves_mouse,
      .moves_cheese = approach->moves_cheese,
      .area = get_area (mender),
      .extends_survivors = mender->is_thorough,
      .survivor = take_survivor,
      .progress = count_maps,
      .data = mender,
    };

    if (rivals == NULL)
      return;
    stop = alg_map_search_run (&search, &mender->limits);
    try_survivors (mender, setting, players != NULL && players == mender->players[1]);
  }
}

static gboolean
can_approach (const Mender *mender, const Approach *approach, guint n_edits)
{
  const AlgBoard *board = &mender->level->board;
  AlgRect area = get_area (mender);

  return (guint) (approach->moves_cheese + approach->moves_mouse) <= n_edits &&
         (!approach->moves_mouse || alg_rect_contains (area, alg_pose_cell (board->mouse))) &&
         (!approach->moves_cheese || alg_rect_contains (area, board->target) ||
          !alg_map_contains (board->map, board->target));
}

/* Rounds */

static void
dig_for_traps (Mender *mender, const AlgMendSetting *setting, guint n_edits)
{
  mender->quota = approaches[0].quota;
  search_maps (mender, setting, &approaches[0], n_edits, mender->players[0]);
  if (mender->fewest[ALG_MEND_MAP] == NO_MEND)
    search_maps (mender, setting, &approaches[0], n_edits, mender->players[1]);
}

static void
try_approach (Mender *mender, const GArray *settings, const Approach *approach, guint n_edits)
{
  for (guint i = 0; i < settings->len && wants_more (mender); i++) {
    const AlgMendSetting *setting = &g_array_index (settings, AlgMendSetting, i);
    guint left = n_edits - setting->n_edits;

    if (left == 0 && approach == approaches)
      try_candidate (mender, setting, NULL);
    else if (left > 0 && can_approach (mender, approach, left))
      search_maps (mender, setting, approach, left - approach->moves_cheese - approach->moves_mouse,
                   NULL);
  }
}

static void
try_settings (Mender *mender, const GArray *settings, guint n_edits)
{
  gboolean wants_variety = mender->kind == ALG_MEND_MAP && !mender->options->is_brief;

  for (const Approach *approach = approaches; approach < approaches + G_N_ELEMENTS (approaches);
       approach++) {
    /* Moving one figure is an idea of its own, but a mix has enough to it without. */
    if (mender->fewest_gentle[mender->kind] != NO_MEND &&
        !(wants_variety && approach->moves_cheese != approach->moves_mouse))
      break;
    mender->quota = wants_variety               ? approach->quota
                    : mender->options->is_brief ? 1
                                                : MIN (approach->quota, 2);
    try_approach (mender, settings, approach, n_edits);
  }
}

static void
note_lack (Mender *mender, AlgMendKind kind, guint n_edits, gboolean has_settings,
           gboolean is_spoilt)
{
  typeof (mender->found->kinds[0]) *state = &mender->found->kinds[kind];

  if (has_settings)
    state->none_up_to = n_edits;
  if (kind == ALG_MEND_MAP && mender->found->shadow != NULL)
    state->lack = ALG_LACK_SHADOWED;
  else if (is_spoilt || state->lack == ALG_LACK_SPOILT)
    state->lack = ALG_LACK_SPOILT;
  else
    state->lack = state->none_up_to > 0 ? ALG_LACK_RIVALS : ALG_LACK_NOTHING_TO_CHANGE;
}

/* Where the smallest mend is drastic, a gentle one is worth two more edits, while that is quick. */
static gboolean
is_within_reach (guint n_edits, guint fewest)
{
  return n_edits <= fewest || n_edits <= MIN (fewest + 2, USUAL_EDITS + 1);
}

static gboolean
needs_round (const Mender *mender, AlgMendKind kind, guint n_edits)
{
  guint gentle = find_least (mender->fewest_gentle);

  if (mender->fewest_gentle[kind] != NO_MEND || keeps (mender, kind) ||
      (mender->options->is_brief && n_edits > MAX (gentle, 2)))
    return FALSE;
  if (kind == ALG_MEND_MAP)
    return mender->candidates != NULL && is_within_reach (n_edits, mender->fewest[kind]);
  if (mender->options->goal == ALG_GOAL_TRAP)
    return FALSE;
  if (kind != ALG_MEND_MIXED)
    return TRUE;
  return n_edits <= USUAL_EDITS ||
         (n_edits <= gentle && is_within_reach (n_edits, find_least (mender->fewest)));
}

static void
run_round (Mender *mender, AlgMendKind kind, guint n_edits)
{
  g_autoptr (GArray) settings = NULL;
  guint n_spoilt = mender->judge->n_spoilt;

  if (!goes_on (mender) || !needs_round (mender, kind, n_edits))
    return;
  mender->found->n_edits = n_edits;
  mender->kind = kind;
  mender->is_first =
      (kind == ALG_MEND_MIXED ? find_least (mender->fewest) : mender->fewest[kind]) >= n_edits;
  mender->is_thorough = kind != ALG_MEND_MIXED || find_least (mender->fewest_gentle) >= n_edits;
  g_array_set_size (mender->taken, 0);
  settings = alg_mend_settings_list (mender->settings, kind, n_edits, mender->candidates != NULL);
  if (mender->options->goal == ALG_GOAL_TRAP)
    dig_for_traps (mender, &g_array_index (settings, AlgMendSetting, 0), n_edits);
  else
    try_settings (mender, settings, n_edits);

  if (goes_on (mender) && mender->is_first && mender->fewest[kind] == NO_MEND)
    note_lack (mender, kind, n_edits, settings->len > 0, mender->judge->n_spoilt > n_spoilt);
  report (mender, TRUE);
}

/* Palettes and starters are few, so they need not wait for the larger changes of the map. */
static void
run_rounds (Mender *mender)
{
  guint max_edits =
      mender->options->max_edits > 0 ? mender->options->max_edits : ALG_DEFAULT_MEND_EDITS;

  for (AlgMendKind kind = 0; kind < ALG_N_MEND_KINDS; kind++)
    mender->fewest[kind] = mender->fewest_gentle[kind] = NO_MEND;
  run_round (mender, ALG_MEND_MAP, 1);
  for (guint n_edits = 1; n_edits <= max_edits; n_edits++) {
    run_round (mender, ALG_MEND_PALETTE, n_edits);
    run_round (mender, ALG_MEND_STARTER, n_edits);
  }
  for (guint n_edits = 2; n_edits <= max_edits; n_edits++) {
    run_round (mender, ALG_MEND_MAP, n_edits);
    run_round (mender, ALG_MEND_MIXED, n_edits);
  }
}

static void
muster_players (Mender *mender, const AlgFacts *facts)
{
  g_autoptr (GArray) earlier = alg_facts_list_earlier (facts);
  g_autoptr (AlgCrowd) crowd =
      alg_crowd_new (mender->level,
                     &(AlgCrowdOptions){ ALG_GROUP_EARLIER, ALG_GROUP_DOUBLE_SLIPS, earlier,
                                         &mender->judge->before->evidence.result, .suggests = TRUE,
                                         .keeps_runs = TRUE, .budget = ALG_CROWD_BUDGET },
                     &mender->limits);

  for (guint i = 0; i < crowd->players->len; i++) {
    const AlgPlayer *player = crowd->players->pdata[i];

    g_ptr_array_add (mender->players[player->n_slips > 1], alg_program_ref (player->program));
  }
}

static void
prepare_maps (Mender *mender, const AlgFacts *facts)
{
  mender->solution = alg_machine_new (mender->level->solution);
  if (mender->solution != NULL)
    mender->candidates = alg_candidates_new (mender->level, mender->solution);
  if (mender->candidates == NULL ||
      !alg_candidates_get_required (mender->candidates, &mender->required)) {
    g_clear_pointer (&mender->candidates, alg_candidates_free);
    mender->found->kinds[ALG_MEND_MAP].lack = ALG_LACK_TOO_LARGE;
  } else if (mender->options->goal == ALG_GOAL_TRAP) {
    muster_players (mender, facts);
  }
}

static GPtrArray *
create_program_array (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) alg_program_unref);
}

static void
keep_solution (Mender *mender, const AlgFacts *facts)
{
  g_autoptr (AlgMendSettings) settings =
      alg_mend_settings_new (mender->level, mender->options->kept);
  g_autoptr (GArray) racers = g_array_new (FALSE, FALSE, sizeof (Racer));
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (AlgMapChange));
  g_autoptr (GPtrArray) likely = create_program_array ();
  g_autoptr (GPtrArray) unlikely = create_program_array ();

  g_array_set_clear_func (racers, clear_racer);
  mender->settings = settings;
  mender->racers = racers;
  mender->taken = taken;
  mender->players[0] = likely;
  mender->players[1] = unlikely;

  if (!keeps (mender, ALG_MEND_MAP))
    prepare_maps (mender, facts);
  run_rounds (mender);
  g_clear_pointer (&mender->candidates, alg_candidates_free);
  g_clear_pointer (&mender->solution, alg_machine_free);
}

static gboolean
has_solution_to_keep (const AlgLevel *level, AlgGoal goal)
{
  AlgAction block = alg_goal_get_block (goal);

  return level->solution->length > 0 &&
         (block == ALG_ACTION_START || level->solution->actions & ALG_ACTION_BIT (block)) &&
         alg_program_check_buildable (level->solution, level->palette, level->starter, NULL) ==
             ALG_BUILDABLE_YES;
}

/* Half the time at most, since a level that is beaten need not have its whole front proven. */
static AlgAssessment *
assess_before (const AlgFacts *facts, const AlgMendOptions *options, GCancellable *cancellable)
{
  AlgGatherOptions gathering = { options->limits, ALG_DEPTH_OPTIMUM, .cancellable = cancellable };

  gathering.limits.timeout /= 2;
  return alg_assess (facts, &gathering);
}

AlgMending *
alg_find_mends (const AlgFacts *facts, const AlgMendOptions *options, GCancellable *cancellable)
{
  Mender mender = { options, facts->level, alg_limits_start (&options->limits, cancellable),
                    .found = alg_mending_new (options->goal) };
  g_autoptr (AlgAssessment) before = assess_before (facts, options, cancellable);
  g_autoptr (AlgJudge) judge = alg_judge_new (options->goal, before, facts->pack, &mender.limits);
  AlgMending *found = mender.found;

  mender.judge = judge;
  found->is_met = alg_goal_is_met (options->goal, before);
  found->lacks_solution = !has_solution_to_keep (facts->level, options->goal);
  if (!found->is_met && options->goal == ALG_GOAL_OPTIMAL && goes_on (&mender))
    try_adoption (&mender);
  if (!found->is_met && !found->lacks_solution && goes_on (&mender))
    keep_solution (&mender, facts);
  if (found->stop == ALG_STOP_NOT_YET)
    found->stop = judge->stop != ALG_STOP_NOT_YET ? judge->stop : ALG_STOP_FINISHED;
  return found;
}
