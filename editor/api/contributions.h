#pragma once

#include "core/check/problems.h"
#include "core/model/object_class.h"
#include "editor/api/selection_commands.h"
#include "editor/document/selection.h"
#include "editor/ui/form.h"

namespace rw::editor {

struct InspectorSection {
    int order = 0;
    std::function<bool(const Selection&)> appliesTo;
    std::function<void(Form&)> build;
};

/// Things of one kind, in the project panel and in the search.
struct ProjectSection {
    int order = 0;
    QString id; ///< By which it is remembered as folded.
    QString title;
    QString kind; ///< What one of them is called.
    std::function<std::vector<Row>()> rows;
    QStringList actions; ///< For the menu of its heading.
    bool onlyInSearch = false;
};

/// A button for each of the checks' problems.
struct ProblemAction {
    QString icon;
    QString title;
    std::function<void(const Problem&)> run;
};

/// A button among the tools, while `isShown` says so.
struct ToolbarButton {
    int order = 0; ///< A line is drawn where its tens change.
    QString action;
    std::function<bool()> isShown;
};

/// A QML file of a feature's folder, for a fixed place in the window. Its root has a required property `backend`.
struct Decoration {
    enum class Place { StartPage, OverCanvas, UnderCanvas };

    Place place;
    QString qml;
    QObject* backend;
};

/// What features have added to the parts of the window that several of them share.
class Contributions : public QObject {
    Q_OBJECT

public:
    std::vector<InspectorSection> inspector;
    /// Each may add to the fields that the class of the selected objects gives them.
    std::vector<std::function<void(std::vector<Field>&)>> objectFields;
    /// For the selected objects, under their properties.
    std::vector<std::function<void(Form&)>> objectSections;
    std::vector<ProjectSection> projectSections;
    std::vector<std::function<std::vector<Row>()>> problemSources;
    std::vector<ProblemAction> problemActions;
    /// Each gives what it holds that has the words.
    std::vector<std::function<std::vector<Row>(const QString& words)>> searchSources;
    std::vector<std::unique_ptr<SelectionCommands>> selectionCommands;
    std::vector<ToolbarButton> toolbar;
    std::vector<Decoration> decorations;
    /// Each may give words for the middle of a canvas that has nothing on it.
    std::vector<std::function<QString()>> canvasNotes;
    /// Each may hold the window open by returning false, and then calls `quit` if the designer lets it go.
    std::vector<std::function<bool(std::function<void()> quit)>> quitGuards;

signals:
    // For a feature to say that what it gives has changed, when neither the project nor the selection has.
    void inspectorChanged();
    void problemsChanged();
};

} // namespace rw::editor
