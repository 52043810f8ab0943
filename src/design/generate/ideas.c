/* Ideas are drawn from a small grammar, in a shorthand with a letter for each word. Its rules give
 * the frame of a program, with gaps into which leaves are put until it has its size. */

#include "design/generate/ideas.h"

#include <string.h>

#include "core/buildable.h"
#include "formats/program-text.h"
#include "review/habits.h"
#include "review/slips.h"

#define N_DRAWS 6000
#define MAX_IDEAS 360
#define MAX_RULE_LENGTH 30

/* m, l and r are the leaves; w, f, i and s the containers; a, <, > and d the conditions; e is
 * `else`. % is a small count, and # a large one. _ is a gap, and ^ one that seldom helps. */
static const struct {
  char name, text[MAX_RULE_LENGTH + 1];
  guint clutter;
} rules[] = {
  /* A program. */
  { 'P', "^w{B}", 0 },
  { 'P', "^w{B}", 0 },
  { 'P', "^w{S}", 0 },
  { 'P', "^f#{B}^", 0 },
  { 'P', "^f%{S}_", 0 },
  { 'P', "f%{S}_w{S}", 1 },
  { 'P', "f%{S}_w{B}", 3 },
  { 'P', "f%{S}_f%{S}", 1 },
  { 'P', "_m_", 0 },
  /* A step that asks nothing. */
  { 'S', "m_", 0 },
  { 'S', "lm_", 1 },
  { 'S', "mlm_r", 0 },
  { 'S', "f%{m}l_", 0 },
  { 'S', "f%{m}lm_r", 0 },
  { 'S', "f%{m}lf%{m}r", 0 },
  { 'S', "f%{m_}_", 2 },
  /* A body that does. */
  { 'B', "m_C", 0 },
  { 'B', "Cm_", 0 },
  { 'B', "D", 0 },
  { 'B', "f%{m}C", 1 },
  { 'B', "mCmC", 3 },
  /* A conditional that only turns… */
  { 'C', "i<{l_}", 0 },
  { 'C', "i<{l_}e{r_}", 1 },
  { 'C', "ia{}e{l_}", 0 },
  { 'C', "ia{}e{i<{l}e{r}}", 0 },
  { 'C', "i<{l}e{ia{}e{r}}", 0 },
  { 'C', "i<{l}e{i>{r}}", 0 },
  { 'C', "s{<{l_}>{r_}}", 0 },
  { 'C', "s{a{}<{l_}d{r_}}", 0 },
  { 'C', "s{<{l_}a{}d{r_}}", 0 },
  /* …and one that moves too. */
  { 'D', "ia{m_}e{l_}", 0 },
  { 'D', "i<{lm_}e{r_}", 0 },
  { 'D', "i<{lm_}e{m_}", 1 },
  { 'D', "ia{m_}e{i<{l}e{r}}", 0 },
  { 'D', "i<{lm}e{ia{m}e{r}}", 0 },
  { 'D', "s{a{m_}<{l_}d{r_}}", 0 },
  { 'D', "s{<{lm_}a{m_}d{r_}}", 0 },
  { 'D', "s{<{lm_}>{rm_}d{m_}}", 1 },
  { 'D', "s{<{lm_}>{r_}d{m_}}", 3 },
};

typedef struct {
  GRand *rand;
  GString *text;
  guint clutter;
} Draw;

static void
mirror (char *text)
{
  static const char signs[] = "lr<>";

  for (; *text != '\0'; text++)
    if (strchr (signs, *text) != NULL)
      *text = signs[(strchr (signs, *text) - signs) ^ 1];
}

static void
expand (Draw *draw, char name)
{
  gsize start = draw->text->len;
  int rule;

  do
    rule = g_rand_int_range (draw->rand, 0, G_N_ELEMENTS (rules));
  while (rules[rule].name != name);
  draw->clutter += rules[rule].clutter;
  for (const char *sign = rules[rule].text; *sign != '\0'; sign++)
    if (g_ascii_isupper (*sign))
      expand (draw, *sign);
    else
      g_string_append_c (draw->text, *sign);
  if (g_rand_boolean (draw->rand))
    mirror (draw->text->str + start);
}

static guint
count_signs (const char *text, const char *signs)
{
  guint count = 0;

  for (; *text != '\0'; text++)
    count += strchr (signs, *text) != NULL;
  return count;
}

/* A turn never follows a turn. */
static void
add_leaf (Draw *draw)
{
  int gap = g_rand_int_range (draw->rand, 0, (int) count_signs (draw->text->str, "_^"));
  const char *at = strpbrk (draw->text->str, "_^");
  char leaf = "mmlr"[g_rand_int_range (draw->rand, 0, 4)];

  while (gap-- > 0)
    at = strpbrk (at + 1, "_^");
  if ((at > draw->text->str && strchr ("lr", at[-1]) != NULL) ||
      (at[1] != '\0' && strchr ("lr", at[1]) != NULL))
    leaf = 'm';
  draw->clutter += *at == '^' ? 4 : 1 + (leaf != 'm');
  g_string_insert_c (draw->text, at - draw->text->str, leaf);
}

static AlgActionSet
list_actions (const char *text)
{
  /* In the order of the actions. */
  static const char signs[] = "mrlfiws";
  AlgActionSet actions = 0;

  for (guint i = 0; signs[i] != '\0'; i++)
    if (strchr (text, signs[i]) != NULL)
      actions |= ALG_ACTION_BIT (ALG_ACTION_MOVE_FORWARD + i);
  return actions;
}

/* Where the palette has no `if`, a `switch` stands in for it. */
static AlgActionSet
apply_stand_in (AlgActionSet actions, AlgActionSet palette)
{
  AlgActionSet missing = actions & ~palette & ALG_ACTION_BIT (ALG_ACTION_IF);

  return missing != 0 ? (actions & ~missing) | ALG_ACTION_BIT (ALG_ACTION_SWITCH) : actions;
}

static gboolean
draw_shorthand (Draw *draw, const AlgBrief *brief)
{
  AlgActionSet actions;
  guint size;

  expand (draw, 'P');
  size = count_signs (draw->text->str, "mlrwfis");
  if (apply_stand_in (list_actions (draw->text->str), brief->palette) & ~brief->palette &
      ALG_CONTAINERS)
    return FALSE;
  for (; size < brief->blocks - 1; size++)
    add_leaf (draw);
  actions = apply_stand_in (list_actions (draw->text->str), brief->palette);
  return size == brief->blocks - 1 && (actions & ~brief->palette) == 0 &&
         (brief->taught & ~actions) == 0;
}

static char *
spell_out (const char *shorthand, GRand *rand, guint route)
{
  static const char signs[] = "mlrwfisea<>d{}";
  static const char *const words[] = {
    "move-forward", "turn-left",  "turn-right", "while",      "for",     "if", "switch",
    "else",         "path-ahead", "path-left",  "path-right", "default", "{",  "}"
  };
  int passes = (int) (route / count_signs (shorthand, "m")) + 1;
  GString *text = g_string_new (NULL);

  for (const char *sign = shorthand; *sign != '\0'; sign++) {
    if (*sign == '%')
      g_string_append_printf (text, "%d ",
                              g_rand_int_range (rand, 2, CLAMP ((int) route / 2, 5, 20) + 2));
    else if (*sign == '#')
      g_string_append_printf (
          text, "%d ",
          g_rand_int_range (rand, MIN (passes, 33), MIN (3 * passes, ALG_MAX_REPEAT) + 1));
    else if (strchr (signs, *sign) != NULL)
      g_string_append_printf (text, "%s ", words[strchr (signs, *sign) - signs]);
  }
  return g_string_free (text, FALSE);
}

static guint
name_family (const char *shorthand)
{
  g_autoptr (GString) plain = g_string_new (shorthand);
  guint own;

  g_string_replace (plain, "_", "", 0);
  g_string_replace (plain, "^", "", 0);
  own = g_str_hash (plain->str);
  mirror (plain->str);
  return MIN (own, g_str_hash (plain->str));
}

static void
idea_free (gpointer data)
{
  AlgIdea *idea = data;

  alg_program_unref (idea->program);
  alg_machine_free (idea->machine);
  g_clear_pointer (&idea->players, g_ptr_array_unref);
  g_free (idea);
}

/* Takes over @program. */
static void
add_idea (GPtrArray *ideas, AlgProgram *program, guint clutter, guint family)
{
  AlgIdea idea = { program, alg_machine_new (program), clutter, family };

  if (idea.machine != NULL)
    g_ptr_array_add (ideas, g_memdup2 (&idea, sizeof idea));
  else
    alg_program_unref (program);
}

typedef struct {
  char *text;
  guint rank, clutter, family;
} Drawn;

static int
compare_drawn (gconstpointer a, gconstpointer b)
{
  return (int) ((const Drawn *) a)->rank - (int) ((const Drawn *) b)->rank;
}

/* Each further member of a family ranks lower, so that counts do not crowd the others out. */
static GArray *
draw_many (const AlgBrief *brief, GRand *rand, GHashTable *texts)
{
  g_autoptr (GHashTable) families = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) shorthand = g_string_new (NULL);
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Drawn));

  for (guint i = 0; i < N_DRAWS; i++) {
    Draw draw = { rand, g_string_truncate (shorthand, 0) };
    g_autofree char *text =
        draw_shorthand (&draw, brief)
            ? spell_out (shorthand->str, rand, alg_brief_get_least_route (brief))
            : NULL;
    guint family, n_kin;

    if (text == NULL || g_hash_table_contains (texts, text))
      continue;
    family = name_family (shorthand->str);
    n_kin = GPOINTER_TO_UINT (g_hash_table_lookup (families, GUINT_TO_POINTER (family)));
    g_hash_table_insert (families, GUINT_TO_POINTER (family), GUINT_TO_POINTER (n_kin + 1));
    g_array_append_vals (all, &(Drawn){ text, draw.clutter + n_kin / 2, draw.clutter, family }, 1);
    g_hash_table_add (texts, g_steal_pointer (&text));
  }
  g_array_sort (all, compare_drawn);
  return all;
}

GPtrArray *
alg_brief_list_ideas (const AlgBrief *brief, GRand *rand)
{
  GPtrArray *ideas = g_ptr_array_new_with_free_func (idea_free);
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) drawn = NULL;

  if (brief->program != NULL) {
    add_idea (ideas, alg_program_clone (brief->program), 0, 0);
    return ideas;
  }
  drawn = draw_many (brief, rand, texts);
  for (guint i = 0; i < MIN (drawn->len, MAX_IDEAS); i++) {
    const Drawn *one = &g_array_index (drawn, Drawn, i);
    g_autoptr (AlgProgram) parsed = alg_program_parse (one->text, NULL);

    add_idea (ideas, alg_program_use_stand_ins (parsed, brief->palette, ALG_MAX_REPEAT),
              one->clutter, one->family);
  }
  return ideas;
}

typedef struct {
  const AlgBrief *brief;
  const AlgProgram *starter;
  GPtrArray *machines;
} Muster;

static gboolean
add_player (AlgProgram *program, const AlgSlip *slip, gpointer data)
{
  Muster *muster = data;
  AlgMachine *machine = alg_program_check_buildable (program, muster->brief->palette,
                                                     muster->starter, NULL) == ALG_BUILDABLE_YES
                            ? alg_machine_new (program)
                            : NULL;

  if (machine != NULL)
    g_ptr_array_add (muster->machines, machine);
  return TRUE;
}

const GPtrArray *
alg_idea_get_players (AlgIdea *idea, const AlgBrief *brief, guint *n_habits)
{
  if (g_once_init_enter (&idea->players)) {
    g_autoptr (AlgProgram) no_starter = alg_program_new_empty ();
    Muster muster = { brief, brief->model != NULL ? brief->model->starter : no_starter,
                      g_ptr_array_new_with_free_func ((GDestroyNotify) alg_machine_free) };

    for (guint habit = 0; habit < ALG_N_HABITS; habit++)
      add_player (alg_habit_get_program (habit, brief->palette), NULL, &muster);
    idea->n_habits = muster.machines->len;
    if (brief->has_trap)
      alg_program_try_slips (idea->program, brief->palette, add_player, &muster);
    g_once_init_leave (&idea->players, muster.machines);
  }
  *n_habits = idea->n_habits;
  return idea->players;
}
