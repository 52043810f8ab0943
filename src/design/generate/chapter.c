#include "design/generate/chapter.h"

#include "core/hash.h"

#define MAX_SHRINKAGE 4 /* Of the first level's sides. */
#define MAX_EXTRA_BLOCKS 2
#define LEAST_SIDE 7
#define QUICK_BLOCKS 8 /* Past this, a chapter's levels get no further blocks unless they must. */

/* Passes on the progress of one level as that of the chapter. */
typedef struct {
  const AlgGenerateOptions *options;
  AlgGeneration *chapter;
} Relay;

static void
relay_progress (AlgGeneration *part, gpointer data)
{
  const Relay *relay = data;
  g_autoptr (AlgGeneration) snapshot = alg_generation_copy (relay->chapter);

  snapshot->n_tried += part->n_tried;
  if (relay->options->progress != NULL)
    relay->options->progress (snapshot, relay->options->data);
}

static GPtrArray *
copy_levels (const GPtrArray *levels, guint first, guint end)
{
  GPtrArray *copy = alg_levels_new ();

  for (guint i = first; i < end; i++)
    g_ptr_array_add (copy, alg_level_ref (levels->pdata[i]));
  return copy;
}

static guint
count_blocks (const GPtrArray *levels, guint index)
{
  return alg_program_count_blocks (((AlgLevel *) levels->pdata[index])->solution);
}

static int
shrink (int side, guint index, guint count)
{
  return side - CLAMP (side - LEAST_SIDE, 0, MAX_SHRINKAGE) * (int) (count - 1 - index) /
                    (int) MAX (count - 1, 1);
}

/* For place @index of @count, among the @levels that there are. */
static AlgBrief
brief_level (const AlgBrief *lesson, const GPtrArray *levels, guint index, guint count)
{
  AlgBrief brief = alg_brief_copy (lesson);
  guint growth = MIN ((count + 2) / 4, QUICK_BLOCKS - MIN (lesson->blocks, QUICK_BLOCKS));

  g_assert (index < count && count > 0);
  brief.width = shrink (lesson->width, index, count);
  brief.height = shrink (lesson->height, index, count);
  brief.earlier = copy_levels (levels, 0, index);
  brief.later = copy_levels (levels, index + 1, levels->len);
  brief.blocks = index < levels->len ? count_blocks (levels, index)
                                     : MAX (lesson->blocks + index * (growth + 1) / count,
                                            index > 0 ? count_blocks (levels, index - 1) : 0);
  if (index + 1 < count)
    brief.max_length =
        MAX ((guint) (brief.width - 2) * (brief.height - 2) * (count + index + 1) / (4 * count),
             alg_brief_get_least_route (&brief) + 3) +
        index;
  return brief;
}

/* Returns the level, or NULL and leaves the reason in @chapter. */
static AlgLevel *
make_level (AlgGeneration *chapter, const AlgBrief *brief, const AlgGenerateOptions *options,
            GCancellable *cancellable)
{
  Relay relay = { options, chapter };
  g_autoptr (AlgGeneration) part = alg_generate (
      brief,
      &(AlgGenerateOptions){ options->limits, 1,
                             (guint32) alg_hash_mix (chapter->n_tried << 32 | options->seed),
                             options->pack, relay_progress, &relay },
      cancellable);

  chapter->n_tried += part->n_tried;
  chapter->stop = part->stop;
  g_free (chapter->obstacle);
  chapter->obstacle = g_steal_pointer (&part->obstacle);
  g_clear_pointer (&chapter->rival, alg_program_unref);
  chapter->rival = g_steal_pointer (&part->rival);
  return part->levels->len > 0 ? alg_level_ref (part->levels->pdata[0]) : NULL;
}

/* Where the ideas of one size are used up, the next level takes more blocks. */
AlgGeneration *
alg_generate_chapter (const AlgBrief *lesson, const AlgGenerateOptions *options,
                      GCancellable *cancellable)
{
  AlgGeneration *chapter = alg_generation_new ();
  GPtrArray *levels = chapter->levels;
  gboolean goes_on = TRUE;

  while (goes_on && levels->len < options->count) {
    g_auto (AlgBrief) brief = brief_level (lesson, levels, levels->len, options->count);
    AlgLevel *level = make_level (chapter, &brief, options, cancellable);

    for (int i = 0; i < MAX_EXTRA_BLOCKS && level == NULL && levels->len > 0 &&
                    chapter->stop == ALG_STOP_FINISHED && ++brief.blocks <= ALG_MAX_BRIEF_BLOCKS;
         i++)
      level = make_level (chapter, &brief, options, cancellable);
    goes_on = level != NULL;
    if (goes_on)
      g_ptr_array_add (levels, level);
  }
  return chapter;
}

AlgGeneration *
alg_chapter_roll_again (const AlgBrief *lesson, const GPtrArray *levels, guint index,
                        const AlgGenerateOptions *options, GCancellable *cancellable)
{
  AlgGeneration *chapter = alg_generation_new ();
  g_auto (AlgBrief) brief = brief_level (lesson, levels, index, levels->len);
  AlgLevel *level;

  g_ptr_array_extend_and_steal (chapter->levels, copy_levels (levels, 0, levels->len));
  level = make_level (chapter, &brief, options, cancellable);
  if (level != NULL) {
    alg_level_unref (chapter->levels->pdata[index]);
    chapter->levels->pdata[index] = level;
  }
  return chapter;
}
