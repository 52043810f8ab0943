#include "design/generate/prospects.h"

#include "design/rival.h"
#include "design/shadow.h"
#include "edit/program-edit.h"

/* In points, for each level that shares the idea's family, both that and the landscape, or just the
 * landscape; and for a solution's clutter. */
#define SAME_FAMILY_POINTS 9
#define SAME_KIND_POINTS 9
#define SAME_LANDSCAPE_POINTS 7
#define CLUTTER_POINTS 4
/* For corridors where the model has open floor, and the other way round. */
#define UNLIKE_MODEL_POINTS 50

/* An idea in a landscape. */
typedef struct {
  AlgIdea *idea;
  AlgLandscape landscape;
  guint n_attempts, n_refuted;
  double harvest; /* Its blueprints, and a share of one for each near miss. */
  double odds;    /* The sum of its rating and those before it. */
} Venture;

typedef struct {
  AlgProgram *program;
  AlgGridRival on_grid;
  guint n_wins;
  GHashTable *compared; /* The ideas that it has been held against as a shadow. */
} Rival;

typedef struct {
  guint family;
  AlgLandscape landscape;
} Use;

struct _AlgProspects {
  const AlgBrief *brief;
  GPtrArray *ideas;
  GHashTable *shadowed;       /* AlgIdea → the Rival that shadows it. */
  GArray *ventures, *planned; /* Venture, and the index of one for each attempt. */
  GPtrArray *rivals;          /* Rival, the most successful first. */
  GArray *grid_rivals;        /* Beside them. */
  GArray *uses;
  gboolean model_has_corridors;
  AlgSetback setback; /* The furthest that has stopped an attempt. */
};

static void
rival_free (gpointer data)
{
  Rival *rival = data;

  alg_program_unref (rival->program);
  alg_machine_free (rival->on_grid.machine);
  g_hash_table_unref (rival->compared);
  g_free (rival);
}

/* A chapter's level brings an idea of its own, which no later one is won by. */
static gboolean
fits_chapter (const AlgBrief *brief, const AlgIdea *idea)
{
  for (guint i = 0; brief->later != NULL && i < brief->later->len; i++)
    if (alg_run_measure (&((AlgLevel *) brief->later->pdata[i])->board, idea->program).outcome ==
        ALG_OUTCOME_WON)
      return FALSE;
  for (guint i = 0; brief->earlier != NULL && i < brief->earlier->len; i++)
    if (alg_program_equal (((AlgLevel *) brief->earlier->pdata[i])->solution, idea->program))
      return FALSE;
  return TRUE;
}

/* Few of its open cells are the corner of an open square. */
static gboolean
has_corridors (const AlgMap *map)
{
  int balance = 0;

  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++) {
      int n_open = 0;

      for (int i = 0; i < 4 && n_open == i; i++)
        n_open += alg_map_get (map, (AlgPoint){ x + i % 2, y + i / 2 }) != ALG_CELL_WALL;
      balance += n_open == 4 ? -4 : n_open > 0;
    }
  return balance > 0;
}

AlgProspects *
alg_prospects_new (const AlgBrief *brief, GRand *rand)
{
  AlgProspects *self = g_new (AlgProspects, 1);

  *self = (AlgProspects){
    brief,
    alg_brief_list_ideas (brief, rand),
    g_hash_table_new (NULL, NULL),
    g_array_new (FALSE, FALSE, sizeof (Venture)),
    g_array_new (FALSE, FALSE, sizeof (guint)),
    g_ptr_array_new_with_free_func (rival_free),
    g_array_new (FALSE, FALSE, sizeof (AlgGridRival)),
    g_array_new (FALSE, FALSE, sizeof (Use)),
    brief->model != NULL && has_corridors (brief->model->board.map),
  };
  for (guint i = 0; i < self->ideas->len; i++)
    for (AlgLandscape landscape = 0; landscape < ALG_N_LANDSCAPES; landscape++)
      if ((landscape != ALG_LANDSCAPE_RINK || brief->has_ice) &&
          fits_chapter (brief, self->ideas->pdata[i]))
        g_array_append_vals (self->ventures, &(Venture){ self->ideas->pdata[i], landscape }, 1);
  return self;
}

void
alg_prospects_free (AlgProspects *self)
{
  g_ptr_array_unref (self->ideas);
  g_hash_table_unref (self->shadowed);
  g_array_unref (self->ventures);
  g_array_unref (self->planned);
  g_ptr_array_unref (self->rivals);
  g_array_unref (self->grid_rivals);
  g_array_unref (self->uses);
  g_free (self);
}

static int
count_points_off (const AlgProspects *self, const AlgIdea *idea, AlgLandscape landscape)
{
  int points = CLUTTER_POINTS * (int) idea->clutter;

  if (self->brief->model != NULL &&
      self->model_has_corridors != alg_landscape_has_corridors (landscape))
    points += UNLIKE_MODEL_POINTS;
  /* Only the last dozen, which are seen together. */
  for (guint i = self->uses->len - MIN (self->uses->len, 12); i < self->uses->len; i++) {
    const Use *use = &g_array_index (self->uses, Use, i);
    gboolean same_family = use->family == idea->family,
             same_landscape = use->landscape == landscape;

    points += SAME_FAMILY_POINTS * same_family + SAME_LANDSCAPE_POINTS * same_landscape +
              SAME_KIND_POINTS * (same_family && same_landscape);
  }
  return points;
}

int
alg_prospects_get_penalty (const AlgProspects *self, const AlgBlueprint *blueprint)
{
  return count_points_off (self, blueprint->idea, blueprint->landscape);
}

/* What has not been tried is hoped well of. A high yield counts no more than a fair one, since the
 * rare kinds need the attempts most. */
static double
rate_venture (const AlgProspects *self, const Venture *venture)
{
  double yield = (venture->harvest + 0.1) / (venture->n_attempts + 5.0);
  double dislike = 1 + count_points_off (self, venture->idea, venture->landscape) / 12.0;

  if (g_hash_table_contains (self->shadowed, venture->idea))
    return 0;
  return MIN (yield, 0.05) / (dislike * dislike) / (1 + venture->n_refuted / 4.0);
}

static guint
draw_venture (const AlgProspects *self, double point)
{
  guint low = 0, high = self->ventures->len - 1;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (g_array_index (self->ventures, Venture, middle).odds <= point)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

GArray *
alg_prospects_plan (AlgProspects *self, GRand *rand, guint n_attempts)
{
  GArray *attempts = g_array_new (FALSE, FALSE, sizeof (AlgAttempt));
  double total = 0;

  for (guint i = 0; i < self->ventures->len; i++) {
    Venture *venture = &g_array_index (self->ventures, Venture, i);

    venture->odds = total += rate_venture (self, venture);
  }
  g_array_set_size (self->planned, 0);
  while (total > 0 && attempts->len < n_attempts) {
    guint index = draw_venture (self, g_rand_double (rand) * total);
    const Venture *venture = &g_array_index (self->ventures, Venture, index);

    g_array_append_val (self->planned, index);
    g_array_append_vals (attempts,
                         &(AlgAttempt){ venture->idea, venture->landscape, g_rand_int (rand) }, 1);
  }
  return attempts;
}

static void
note_win (AlgProspects *self, Rival *rival, AlgIdea *idea)
{
  rival->n_wins++;
  if (g_hash_table_add (rival->compared, idea) &&
      alg_machine_shadows (rival->on_grid.machine, idea->machine, idea->machine->all_blocks,
                           rival->on_grid.cycles_matter))
    g_hash_table_insert (self->shadowed, idea, rival);
}

static int
compare_rivals (gconstpointer a, gconstpointer b)
{
  return (int) (*(Rival **) b)->n_wins - (int) (*(Rival **) a)->n_wins;
}

static double
rate_attempt (const AlgProspects *self, const AlgAttempt *attempt)
{
  double closeness = (double) attempt->rival / (self->rivals->len + 1);

  return attempt->setback == ALG_SETBACK_RIVAL ? closeness * closeness / 2
                                               : attempt->setback == ALG_SETBACK_NONE;
}

void
alg_prospects_learn (AlgProspects *self, const GArray *attempts)
{
  for (guint i = 0; i < attempts->len; i++) {
    const AlgAttempt *attempt = &g_array_index (attempts, AlgAttempt, i);
    Venture *venture =
        &g_array_index (self->ventures, Venture, g_array_index (self->planned, guint, i));

    venture->n_attempts++;
    venture->harvest += rate_attempt (self, attempt);
    if (attempt->setback != ALG_SETBACK_NONE)
      self->setback = MAX (self->setback, attempt->setback);
    if (attempt->setback == ALG_SETBACK_RIVAL &&
        !g_hash_table_contains (self->shadowed, attempt->idea))
      note_win (self, self->rivals->pdata[attempt->rival], attempt->idea);
  }
  g_ptr_array_sort (self->rivals, compare_rivals);
  for (guint i = 0; i < self->rivals->len; i++)
    g_array_index (self->grid_rivals, AlgGridRival, i) =
        ((Rival *) self->rivals->pdata[i])->on_grid;
}

const GArray *
alg_prospects_get_rivals (const AlgProspects *self)
{
  return self->grid_rivals;
}

/* NULL if it is too large for a machine. */
static Rival *
find_or_add_rival (AlgProspects *self, AlgProgram *program, guint size)
{
  Rival rival = {
    program,
    { NULL,
      alg_rival_from_program (program, size, alg_brief_get_needed (self->brief)).cycles_matter }
  };

  for (guint i = 0; i < self->rivals->len; i++)
    if (alg_program_equal (((Rival *) self->rivals->pdata[i])->program, program))
      return self->rivals->pdata[i];
  if ((rival.on_grid.machine = alg_machine_new (program)) == NULL)
    return NULL;
  alg_program_ref (program);
  rival.compared = g_hash_table_new (NULL, NULL);
  g_ptr_array_add (self->rivals, g_memdup2 (&rival, sizeof rival));
  g_array_append_val (self->grid_rivals, rival.on_grid);
  return self->rivals->pdata[self->rivals->len - 1];
}

void
alg_prospects_add_rival (AlgProspects *self, const AlgBlueprint *blueprint, AlgProgram *program)
{
  g_autoptr (AlgProgram) mirrored = alg_program_mirror (program);
  guint size = blueprint->idea->program->size;
  Rival *rival = find_or_add_rival (self, program, size);

  if (rival != NULL)
    note_win (self, rival, blueprint->idea);
  /* Where ideas come in mirrored pairs, so do their rivals. */
  if (self->brief->program == NULL && (mirrored->actions & ~self->brief->palette) == 0)
    find_or_add_rival (self, mirrored, size);

  self->setback = ALG_SETBACK_RIVAL;
  for (guint i = 0; i < self->ventures->len; i++) {
    Venture *venture = &g_array_index (self->ventures, Venture, i);

    venture->n_refuted +=
        venture->idea == blueprint->idea && venture->landscape == blueprint->landscape;
  }
}

void
alg_prospects_add_use (AlgProspects *self, const AlgBlueprint *blueprint)
{
  g_array_append_vals (self->uses, &(Use){ blueprint->idea->family, blueprint->landscape }, 1);
}

gboolean
alg_prospects_rule_out (const AlgProspects *self, const AlgBlueprint *blueprint)
{
  g_autoptr (AlgGrid) grid = alg_grid_new (&blueprint->board);
  g_autofree AlgGridRun *run = g_new (AlgGridRun, 1);

  return alg_grid_find_rival (grid, self->grid_rivals, blueprint->cycles, run) <
         self->grid_rivals->len;
}

AlgShortfall
alg_prospects_sum_up (const AlgProspects *self)
{
  AlgShortfall shortfall = { self->ventures->len > 0, self->setback };
  const Rival *worst =
      self->ideas->len == 1 ? g_hash_table_lookup (self->shadowed, self->ideas->pdata[0]) : NULL;

  shortfall.is_shadowed = worst != NULL;
  for (guint i = 0; i < self->rivals->len && !shortfall.is_shadowed; i++)
    if (worst == NULL || ((Rival *) self->rivals->pdata[i])->n_wins > worst->n_wins)
      worst = self->rivals->pdata[i];
  shortfall.rival = worst != NULL ? worst->program : NULL;
  return shortfall;
}
