#pragma once

#include "core/terrain/rule_wizard.h"
#include "editor/ui/paint_context.h"

namespace rw::editor {

class EditorContext;

/// How far its conditions reach from the centre; at least 1.
int radiusOf(const Rule& rule);

/// A square of cells: in a type's colour where it is needed, and crossed out where it is forbidden.
void drawPattern(const PaintContext& context, const Box& box, EditorContext& editor, const Rule& rule, Lattice lattice);
/// Where the square that stands for a cell is, from that of the centre, so that it lies the way that the cell does.
Vec placeInPattern(Lattice lattice, Point offset);
void drawCondition(const PaintContext& context, const Box& cell, const EditorContext& editor,
                   const Condition& condition);
void drawOutcome(const PaintContext& context, const Box& box, EditorContext& editor, const RuleOutcome& outcome);
/// The rules at work on some shapes of one terrain type.
void drawSample(const PaintContext& context, const Box& box, EditorContext& editor, const RuleSet& rules,
                const std::string& terrain);
inline constexpr Size sampleCells{14, 9};
void drawLayout(const PaintContext& context, const Box& box, const BlockLayout& layout, const QColor& color);
void drawLayout(const PaintContext& context, const Box& box, const HexagonLayout& layout, Lattice lattice,
                const QColor& color);

} // namespace rw::editor
