/* The commands, and what they share. */

#pragma once

#include "formats/level-file.h"
#include "solver/search-limits.h"

typedef enum {
  ALG_EXIT_OK,
  ALG_EXIT_LEVEL_FAILS,
  ALG_EXIT_UNUSABLE, /* A wrong call, or input that the command cannot use. */
} AlgExit;

/* A command adds its options to @context through alg_cli_parse(). */
typedef AlgExit AlgCommand (GOptionContext *context, char ***arguments);

AlgCommand alg_cli_check;
AlgCommand alg_cli_diff;
AlgCommand alg_cli_export;
AlgCommand alg_cli_generate;
AlgCommand alg_cli_import;
AlgCommand alg_cli_link;
AlgCommand alg_cli_mend;
AlgCommand alg_cli_place;
AlgCommand alg_cli_report;
AlgCommand alg_cli_review;
AlgCommand alg_cli_run;
AlgCommand alg_cli_solve;

/* arguments.c */

/* Leaves only the operands in @arguments, of which there must be @min to @max. Reports a wrong
 * call. */
gboolean alg_cli_parse (GOptionContext *context, const GOptionEntry *options, char ***arguments,
                        guint min, guint max);

/* Whether @output, from -o, was given and is none of @inputs. Reports a wrong call. */
gboolean alg_cli_check_level_output (const char *output, char **inputs);
/* The same for an output that is no level, and so may not replace one. */
gboolean alg_cli_check_output (const char *output, char **inputs);

/* inputs.c */

/* Reports why it returns NULL. */
AlgLevel *alg_cli_load (const char *path);
/* Whether the mouse of @level is on the map, as a search needs it. Reports that it is not. */
gboolean alg_cli_check_mouse (const char *path, const AlgLevel *level);

/* Gets either a level or an error. */
typedef void (*AlgInputFunc) (const char *path, AlgLevel *level, const GError *error,
                              gpointer data);

/* Loads each file, and each level of each folder, once. Reports a path that does not exist or a
 * folder without levels, and then returns FALSE after going through the rest. */
gboolean alg_cli_for_each_level (char **paths, AlgInputFunc func, gpointer data);

/* limit-options.c */

/* Sets @limits to the defaults, and adds --timeout, --threads and --memory. Call it before
 * alg_cli_parse(). */
void alg_cli_add_limit_options (GOptionContext *context, AlgLimits *limits);

/* store.c */

/* Saves @edited in place of @loaded and tells each change, with the faults of form that this mends.
 * With nothing to change, it leaves the file alone. Reports why it returns FALSE. */
gboolean alg_cli_store (const char *path, const AlgLevel *loaded, const AlgLevel *edited,
                        gboolean json);

/* output.c */

typedef enum {
  ALG_STYLE_BOLD = 1,
  ALG_STYLE_DIM = 2,
  ALG_STYLE_RED = 31,
  ALG_STYLE_GREEN = 32,
  ALG_STYLE_YELLOW = 33,
  ALG_STYLE_CYAN = 36,
} AlgStyle;

/* Standard output, in UTF-8. Only @format can break a line: in the arguments, control and invisible
 * characters are shown by their number, here and in all the functions below. */
void alg_cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* The same, in colour on a terminal. */
void alg_cli_print_styled (AlgStyle style, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* On an indented line of its own, dimmed. */
void alg_cli_print_program (const AlgProgram *program);

/* The members “x” and “y”. */
void alg_cli_write_point (AlgJsonWriter *json, AlgPoint at);
/* Prints @json's text as a line. */
void alg_cli_print_json (const AlgJsonWriter *json);

/* A line on standard error, about @path or, if that is NULL, about the call. Returns
 * ALG_EXIT_UNUSABLE. */
AlgExit alg_cli_fail (const char *path, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The same, but it returns FALSE. */
gboolean alg_cli_refuse (const char *path, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A remark on standard error, for a command whose output is data. */
void alg_cli_note (const char *path, const char *message);

/* A line about @path: on standard output or, where that holds @json, as a remark. */
void alg_cli_tell (const char *path, const char *message, gboolean json);

/* A line on a terminal's standard error that the next output replaces. */
void alg_cli_show_progress (const char *format, ...) G_GNUC_PRINTF (1, 2);
void alg_cli_clear_progress (void);
