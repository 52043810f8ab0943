/* The rules that span a folder: twins, the game's index, and the languages of the titles. */

#pragma once

#include "check/finding.h"
#include "pack/pack.h"

/* Judges @level as the file @name of @pack, in place of whatever that file holds. @name is NULL
 * for a level that is not saved yet, and @level for a file that is unreadable. */
void alg_folder_rules_check_level (const AlgPack *pack, const char *name, const AlgLevel *level,
                                   GPtrArray *findings);

/* What is wrong with the folder's index.ts, and is no one level's fault. */
void alg_folder_rules_check_index (const AlgPack *pack, GPtrArray *findings);
