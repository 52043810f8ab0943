/* For making reviews. One may be changed only until it is handed out. */

#pragma once

#include "review/review.h"

AlgReview *alg_review_new (void);
AlgReview *alg_review_copy (const AlgReview *review, AlgStop stop);
