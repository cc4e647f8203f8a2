# Writes mirt.json: simulated responses, and what R's mirt makes of them. Run it in this folder.
suppressMessages({library(mirt); library(jsonlite)})
set.seed(1)
rows <- function(y) apply(ifelse(is.na(y), ".", y), 1, paste, collapse = "")
given <- function(a, b, c) {
  dummy <- matrix(0:1, 2, length(a), dimnames = list(NULL, paste0("i", seq_along(a))))
  values <- mirt(dummy, 1, "3PL", pars = "values")
  values$value[values$name == "a1"] <- a
  values$value[values$name == "d"] <- -a * b
  values$value[values$name == "g"] <- c
  values$est <- FALSE
  mirt(dummy, 1, "3PL", pars = values, TOL = NaN)
}

# 900 people. The second group is less able by 0.8, and the first item is one logit harder for it.
k <- 12
a <- round(rlnorm(k, 0.25, 0.25), 2)
b <- c(0, seq(-1.6, 1.2, length.out = k - 1))
group <- rep(1:2, 450)
logits <- sweep(outer(rnorm(900) - 0.8 * (group == 2), b, "-"), 2, a, "*")
logits[, 1] <- logits[, 1] - (group == 2)
y <- (matrix(runif(900 * k), 900) < plogis(logits)) * 1
y[matrix(runif(900 * k), 900) < 0.05] <- NA
colnames(y) <- paste0("i", 1:k)

# With ravenspec's prior on a. That on b is left out, as mirt's parameter is the intercept.
prior <- mirt.model(sprintf("F = 1-%d\nPRIOR = (1-%d, a1, lnorm, 0.25, 0.5)", k, k))
fit <- mirt(y, prior, "2PL", SE = TRUE, verbose = FALSE)
items <- sapply(coef(fit, IRTpars = TRUE, printSE = TRUE)[1:k], function(each) each[, c("a", "b")])
calibration <- list(a = items[1, ], a_se = items[2, ], b = items[3, ], b_se = items[4, ],
                    reliability = unname(empirical_rxx(fscores(fit, full.scores.SE = TRUE))))

# Likelihood-ratio tests of each item's intercept, with the first item out of the anchor.
freeing <- function(free) multipleGroup(
  y, mirt.model(sprintf("F = 1-%d\nCONSTRAINB = (1-%d, a1), (%s, d)", k, k,
                        paste(setdiff(1:k, free), collapse = ","))),
  factor(group), invariance = c("free_means", "free_var"), verbose = FALSE)
anchored <- freeing(1)
tests <- sapply(1:k, function(item) {
  small <- if (item == 1) freeing(c()) else anchored
  large <- if (item == 1) anchored else freeing(c(1, item))
  d <- sapply(coef(large, simplify = TRUE), function(each) each$items[item, "d"])
  c(2 * (logLik(large) - logLik(small)), d[1] - d[2])
})

# Scores by given parameters, for a short test with guessing and for a long, sharp one.
scoring <- function(a, b, c, patterns) {
  model <- given(a, b, c)
  eap <- fscores(model, response.pattern = patterns, quadpts = 601)
  list(a = a, b = b, c = c, responses = rows(patterns), ability = eap[, "F1"], se = eap[, "SE_F1"],
       information = testinfo(model, matrix(-2:2)))
}
short <- scoring(a, b, rep(0.25, k), rbind(0, 1, y[1:20, ], c(1, rep(NA, k - 1))))
long <- scoring(rep(1.8, 200), seq(-1, 1, length.out = 200), rep(0, 200),
                outer(c(100, 108, 115, 200), 1:200, ">=") * 1)
sums <- fscores(given(a, b, rep(0.25, k)), method = "EAPsum", full.scores = FALSE, quadpts = 601,
                verbose = FALSE)

# Stocking and Lord's criterion, minimised by optim over mirt's test characteristic curves.
a2 <- round(a * 1.25 * rlnorm(k, 0, 0.08), 2)
b2 <- round((b - 0.6) / 1.25 + rnorm(k, 0, 0.08), 2)
theta <- matrix(seq(-4, 4, length.out = 61))
old <- expected.test(given(a, b, 0.25), theta)
new <- given(a2, b2, 0.25)
constants <- optim(c(1, 0), function(p) sum((old - expected.test(new, (theta - p[2]) / p[1]))^2),
                   control = list(reltol = 1e-14))$par

write_json(list(
  version = paste("mirt", packageVersion("mirt")), responses = paste(rows(y), collapse = " "),
  calibration = calibration, dif = list(chi_square = tests[1, ], effect = tests[2, ]),
  short = short, long = long, sums = list(ability = sums$F1, se = sums$SE_F1),
  link = list(a = a2, b = b2, slope = constants[1], intercept = constants[2])
), "mirt.json", digits = 6, auto_unbox = TRUE, pretty = TRUE)
