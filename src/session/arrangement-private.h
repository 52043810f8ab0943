#pragma once

#include "session/arranging.h"

struct _AlgArrangement {
  AlgArrangementKind kind;
  char *folder, *label;
  GArray *subjects;

  AlgPackFile *neighbour;
  gboolean after;
  char *slug;
};

/* Blocks, to read the files that are copied in. Call it once. */
AlgPackEdit *alg_arrangement_plan (AlgArrangement *arrangement, const AlgPack *pack,
                                   GError **error);
