"""A study's figures from its exported features, by scikit-learn and scipy alone."""

import csv
from itertools import product

import numpy as np
from sklearn.model_selection import GroupKFold, PredefinedSplit, cross_val_predict
from sklearn.svm import SVC

GRID = list(product((10, 1, 100), (0.1, 0.01, 1, 0.001)))


class PlainStudy:
    def __init__(self, path, version=1):
        with path.open(encoding="utf-8-sig", newline="") as file:
            self.rows = [row for row in csv.DictReader(file) if row["version"] == str(version)]
        self.names = [name for name in self.rows[0] if name.startswith("feature: ")]
        self.keys, self.questions = self.column("is key"), self.column("question")
        self.folds = list(PredefinedSplit(self.column("fold")).split())

    def column(self, name):
        return np.array([float(row[name] or "nan") for row in self.rows])

    def credits(self, scores, rows=slice(None)):
        """For each question, 1/k if its key is among the k best choices."""
        questions, keys, credits = self.questions[rows], self.keys[rows], []
        for question in np.unique(questions):
            own = scores[questions == question]
            best = np.isclose(own, own.max(), rtol=1e-9, atol=0)
            credits.append(keys[questions == question][best].mean())
        return np.array(credits)

    def search(self):
        """The best C and γ for each fold, by four folds of whole stems within its training part."""
        stems = [row["stem"] for row in self.rows]
        chosen = []
        for train, _ in self.folds:
            x, seen = self._scaled(self.names, train)[train], [stems[row] for row in train]
            inner = list(GroupKFold(4).split(x, groups=[seen.index(stem) for stem in seen]))

            def accuracy(point, x=x, train=train, inner=inner):
                decisions = cross_val_predict(
                    _svm(*point), x, self.keys[train], cv=inner, method="decision_function"
                )
                return round(self.credits(decisions, train).mean(), 12)

            chosen.append(max(GRID, key=accuracy))
        return chosen

    def decisions(self, chosen, names=None):
        decisions = np.zeros(len(self.rows))
        for (train, test), point in zip(self.folds, chosen, strict=True):
            x = self._scaled(names or self.names, train)
            decisions[test] = (
                _svm(*point).fit(x[train], self.keys[train]).decision_function(x[test])
            )
        return decisions

    def _scaled(self, names, train):
        x = np.column_stack([self.column(name) for name in names])
        scale = np.maximum(x[train].std(axis=0), np.ptp(x[train], axis=0) / 5)
        return (x - x[train].mean(axis=0)) / np.where(scale, scale, 1)


def _svm(cost, gamma):
    return SVC(C=cost, gamma=gamma, class_weight="balanced")
