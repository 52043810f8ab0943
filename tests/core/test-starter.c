/* Try and the buildable check against a model of the game's editor, which shares no code with them.
 *
 * The model's program is a string of two-letter tokens, a kind and a name. */

#include "core/attempt.h"
#include "core/buildable.h"
#include "support/enumeration.h"
#include "support/support.h"

/* The kinds: a move, a turn and a `while`. A loop ends with "))". */
#define OWN "mt("
#define MOVABLE "MT["
#define PINNED "PQ{"

#define MAX_COMPARED 3
#define MAX_SIZE (MAX_COMPARED + 2) /* With room for a container to drop blocks in. */

typedef struct {
  AlgActionSet palette;
  AlgProgram *starter;
  GHashTable *seen; /* The kinds of each program that the player can get to. */
  GQueue pending;
} Game;

static gboolean
is_loop (char kind)
{
  return strchr ("([{", kind) != NULL;
}

static const char *
skip_block (const char *at)
{
  if (!is_loop (*at))
    return at + 2;
  for (at += 2; *at != ')';)
    at = skip_block (at);
  return at + 2;
}

static AlgProgram *
read_list (const char *at)
{
  GPtrArray *blocks = alg_block_array_new ();

  for (; *at != '\0' && *at != ')'; at = skip_block (at)) {
    AlgBlock *block = alg_block_new (is_loop (*at)         ? ALG_ACTION_WHILE
                                     : strchr ("mMP", *at) ? ALG_ACTION_MOVE_FORWARD
                                                           : ALG_ACTION_TURN_LEFT);

    block->id = (guchar) at[1];
    block->movable = strchr (PINNED, *at) == NULL;
    if (is_loop (*at))
      alg_block_set_body (block, 0, read_list (at + 2));
    g_ptr_array_add (blocks, block);
  }
  return alg_program_new_take (blocks);
}

/* The kinds of the blocks, or with @as_own only what they do. */
static char *
spell (const char *program, gboolean as_own)
{
  GString *kinds = g_string_new ("");

  for (const char *at = program; *at != '\0'; at += 2)
    g_string_append_c (kinds, as_own && *at != ')'
                                  ? OWN[strcspn (OWN MOVABLE PINNED, (char[]){ *at, 0 }) % 3]
                                  : *at);
  return g_string_free (kinds, FALSE);
}

static guint
count_blocks (const char *program)
{
  guint count = 0;

  for (const char *at = program; *at != '\0'; at += 2)
    count += *at != ')';
  return count;
}

/* Takes over @program. Two drags can have one result, which is legal if either is. */
static void
add_result (GHashTable *results, char *program, gboolean legal)
{
  legal |= g_hash_table_lookup (results, program) != NULL;
  g_hash_table_insert (results, program, GINT_TO_POINTER (legal));
}

/* Puts @block at each place of @list, and of the lists in it. */
static void
put_everywhere (GHashTable *results, const char *program, const char *list, const char *block)
{
  guint n_pinned = 0, place = 0;

  for (const char *at = list; *at != '\0' && *at != ')'; at = skip_block (at))
    n_pinned += strchr (PINNED, *at) != NULL;
  for (const char *at = list;; at = skip_block (at), place++) {
    add_result (results, g_strdup_printf ("%.*s%s%s", (int) (at - program), program, block, at),
                place >= n_pinned && strchr (PINNED, *block) == NULL);
    if (*at == '\0' || *at == ')')
      return;
    if (is_loop (*at))
      put_everywhere (results, program, at + 2, block);
  }
}

/* What each drag, deletion and new block would make of @program, and whether the game lets it. */
static GHashTable *
list_edits (const Game *game, const char *program)
{
  GHashTable *results = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  char name = 'a';

  for (const char *at = program; *at != '\0'; at += 2)
    if (*at != ')') {
      g_autofree char *block = g_strndup (at, skip_block (at) - at);
      char *rest = g_strdup_printf ("%.*s%s", (int) (at - program), program, skip_block (at));

      put_everywhere (results, rest, rest, block);
      add_result (results, rest, strchr (OWN, *at) != NULL);
    }
  g_hash_table_remove (results, program);

  while (strchr (program, name) != NULL)
    name++;
  for (const char *kind = OWN; *kind != '\0' && count_blocks (program) < MAX_SIZE; kind++) {
    g_autofree char *block = g_strdup_printf ("%c%c%s", *kind, name, is_loop (*kind) ? "))" : "");

    if (!is_loop (*kind) || game->palette & TEST_BIT (WHILE))
      put_everywhere (results, program, program, block);
  }
  return results;
}

static void
visit (Game *game, const char *program)
{
  if (g_hash_table_add (game->seen, spell (program, FALSE)))
    g_queue_push_tail (&game->pending, g_strdup (program));
}

static void
play_from (Game *game, const char *program, gboolean check_try)
{
  g_autoptr (GHashTable) edits = list_edits (game, program);
  g_autoptr (AlgProgram) before = read_list (program);
  GHashTableIter iter;
  gpointer result, legal;

  for (g_hash_table_iter_init (&iter, edits); g_hash_table_iter_next (&iter, &result, &legal);) {
    g_autoptr (AlgProgram) after = check_try ? read_list (result) : NULL;

    if (check_try && (alg_attempt_find_obstacle (game->starter, game->palette, before, after) ==
                      NULL) != (legal != NULL))
      g_error ("Try is wrong about %s to %s", program, (char *) result);
    if (legal != NULL)
      visit (game, result);
  }
}

static char *
spell_program (const AlgProgram *list)
{
  GString *text = g_string_new ("");

  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];
    g_autofree char *body = block->n_bodies > 0 ? spell_program (block->bodies[0].program) : NULL;

    if (body != NULL)
      g_string_append_printf (text, "(%s)", body);
    else
      g_string_append_c (text, block->action == ALG_ACTION_MOVE_FORWARD ? 'm' : 't');
  }
  return g_string_free (text, FALSE);
}

static void
check_starter (const char *text, AlgActionSet palette)
{
  g_autoptr (AlgProgram) starter = read_list (text);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) built = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) programs =
      test_enumerate (&(TestSpace){ palette, MAX_COMPARED + 1, .odd = TRUE });
  Game game = { palette, starter, seen };

  visit (&game, text);
  for (guint round = 0; game.pending.length > 0; round++) {
    g_autofree char *program = g_queue_pop_head (&game.pending);
    g_autofree char *kinds = spell (program, FALSE);

    play_from (&game, program, round < test_rounds (100));
    if (strstr (kinds, "()") == NULL)
      g_hash_table_add (built, spell (program, TRUE));
  }

  for (guint i = 0; i < programs->len; i++) {
    g_autofree char *spelled = spell_program (programs->pdata[i]);
    AlgBuildable got = alg_program_check_buildable (programs->pdata[i], palette, starter, NULL);

    if (got != (g_hash_table_contains (built, spelled) ? ALG_BUILDABLE_YES : ALG_BUILDABLE_NO))
      g_error ("The buildable check is wrong about %s from %s", spelled, text);
  }
}

static void
test_against_model (void)
{
  static const char *const starters[] = {
    "M1T2",   "P1T2",     "T1P2",     "T1P2Q3",   "P1T2P3",   "M1T2P3",   "[1P2))",
    "{1M2))", "{1P2))T3", "[1{2))))", "[1))P2Q3", "{1T2P3))", "[1T2P3))",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (starters); i++) {
    check_starter (starters[i], TEST_ONE_TURN | TEST_BIT (WHILE));
    if (strchr (starters[i], ')') == NULL)
      check_starter (starters[i], TEST_ONE_TURN);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/starter/against-model", test_against_model);
  return g_test_run ();
}
