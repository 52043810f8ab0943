/* Twelve levels for each of many seeded briefs. ALG_BENCH_SEED chooses other ones, and
 * ALG_BENCH_VERBOSE lists them. */

#include <stdio.h>

#include "design/generate/generator.h"
#include "support/support.h"

#define BRIEFS_A_SIZE 12
#define COUNT 12

#define BIT(action) ALG_ACTION_BIT (ALG_ACTION_##action)

/* Lessons with palettes on which they can be needed. */
static const struct {
  AlgActionSet taught, others;
  guint least_blocks;
} lessons[] = {
  { BIT (FOR), 0, 5 },
  { BIT (WHILE), 0, 4 },
  { BIT (FOR), BIT (WHILE), 6 },
  { BIT (IF), BIT (WHILE), 5 },
  { BIT (IF), BIT (FOR), 5 },
  { BIT (IF), BIT (WHILE) | BIT (FOR), 5 },
  { BIT (WHILE) | BIT (IF), 0, 5 },
  { BIT (SWITCH), BIT (WHILE), 5 },
  { BIT (SWITCH), BIT (WHILE) | BIT (IF), 6 },
  { BIT (SWITCH), ALG_CONTAINERS, 6 },
};

static AlgBrief
draw_brief (GRand *rand, guint blocks)
{
  int side = 9 + 2 * g_rand_int_range (rand, 0, 3), lesson;
  gboolean has_ice = g_rand_boolean (rand), has_trap = g_rand_int_range (rand, 0, 3) == 0;

  do
    lesson = g_rand_int_range (rand, 0, G_N_ELEMENTS (lessons));
  while (lessons[lesson].least_blocks > blocks);
  return (AlgBrief){ NULL,    lessons[lesson].taught,
                     blocks,  ALG_LEAVES | lessons[lesson].taught | lessons[lesson].others,
                     side,    side,
                     has_ice, has_trap };
}

static void
watch_cards (AlgGeneration *generation, gpointer watch)
{
  bench_watch_cards (watch, generation->levels->len);
}

static void
print_brief (const AlgBrief *brief, const AlgGeneration *generation, const BenchWatch *watch)
{
  for (AlgAction action = ALG_ACTION_FOR; action < ALG_N_ACTIONS; action++)
    if (brief->palette & ALG_ACTION_BIT (action))
      printf (brief->taught & ALG_ACTION_BIT (action) ? " %s" : " (%s)", alg_action_names[action]);
  printf (", %d×%d%s%s: %u levels, the first in %.0f ms, all in %.0f ms. %s\n", brief->width,
          brief->height, brief->has_ice ? ", ice" : "", brief->has_trap ? ", trap" : "",
          generation->levels->len, watch->first_card, bench_get_milliseconds (watch->start),
          generation->obstacle != NULL ? generation->obstacle : "");
}

static void
report_size (GRand *rand, guint blocks)
{
  g_autoptr (GArray) firsts = bench_times_new ();
  g_autoptr (GArray) dozens = bench_times_new ();

  for (guint i = 0; i < BRIEFS_A_SIZE; i++) {
    const AlgBrief brief = draw_brief (rand, blocks);
    BenchWatch watch = { g_get_monotonic_time () };
    g_autoptr (AlgGeneration) generation =
        alg_generate (&brief,
                      &(AlgGenerateOptions){ { ALG_DEFAULT_TIMEOUT },
                                             COUNT,
                                             g_rand_int (rand),
                                             .progress = watch_cards,
                                             .data = &watch },
                      NULL);

    if (generation->levels->len > 0)
      g_array_append_val (firsts, watch.first_card);
    if (generation->levels->len == COUNT)
      g_array_append_vals (dozens, &(double){ bench_get_milliseconds (watch.start) }, 1);
    if (g_getenv ("ALG_BENCH_VERBOSE") != NULL)
      print_brief (&brief, generation, &watch);
  }
  printf ("%u blocks: of %d briefs %u are met, %u in part, %u not at all\n", blocks, BRIEFS_A_SIZE,
          dozens->len, firsts->len - dozens->len, BRIEFS_A_SIZE - firsts->len);
  bench_times_print ("  first card", firsts);
  bench_times_print ("  twelve", dozens);
}

static void
generate_many (gpointer brief, GCancellable *cancellable)
{
  alg_generation_unref (
      alg_generate (brief, &(AlgGenerateOptions){ .count = ALG_MAX_BRIEF_COUNT }, cancellable));
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (bench_get_seed ());
  g_autoptr (GArray) stops = bench_times_new ();

  for (guint blocks = 4; blocks <= 8; blocks++)
    report_size (rand, blocks);
  for (guint i = 0; i < 30; i++) {
    AlgBrief brief = draw_brief (rand, 6 + i % 4);

    bench_time_cancel (stops, generate_many, &brief, 1 + i * i / 2);
  }
  bench_times_print ("stopping", stops);
  return 0;
}
