/* A pack in the test's own folder. It is written and inspected as plain text, not by the product.
 * A level is known by its title, a letter, from which its id follows. */

#pragma once

#include "pack/pack-edit.h"
#include "support/support.h"

const char *fixture_folder (void);
char *fixture_path (const char *name);
char *fixture_read (const char *name);
void fixture_write (const char *name, const char *text);
void fixture_delete (const char *name);
/* Replaces @old once in the file. */
void fixture_change (const char *name, const char *old, const char *replacement);

char *fixture_level_text (char title, const char *slug);
void fixture_write_level (const char *name, char title, const char *slug);

/* Empties the folder, and fills it as in "1a 2b 5c", with an index.ts. */
void fixture_create (const char *levels);

/* The files named Level<slug>.json, in the same form. Each must hold the slug of its name. */
char *fixture_list_levels (void);
/* The stems of the names in index.ts, as in "Level1 intro". Its two runs must agree. */
char *fixture_list_index (void);
/* The name and the text of each file, hidden ones too. */
char *fixture_snapshot (void);

/* That the folder has just these levels, and index.ts lists them in order. */
void fixture_assert_levels (const char *expected);
void fixture_assert_index (const char *expected);
void fixture_assert_snapshot (const char *expected);

AlgPack *fixture_read_pack (void);

/* One for each letter of @titles: the pack's level of that title, or else a new one. */
GArray *fixture_placements (const AlgPack *pack, const char *titles);
AlgPackEdit *fixture_plan_place (const char *titles, const char *slug, GError **error);
AlgPackEdit *fixture_plan_remove (const char *name, const char *other_name);

/* These must succeed. They take over @edit, and return the way back. */
AlgPackEdit *fixture_apply (AlgPackEdit *edit);
AlgPackEdit *fixture_place (const char *titles, const char *slug);

/* That applying fails with @reason in the message, and changes nothing. */
void fixture_assert_refused (const AlgPackEdit *edit, const char *reason);
