#pragma once

#include "core/samples/templates.h"
#include "editor/feature_list.h"
#include "editor/features/issues/issue_board.h"
#include "editor/features/play/play_session.h"
#include "editor/features/tables/registry_model.h"
#include "editor/shell/editor_window.h"
#include "editor/shell/shell.h"
#include "tests/support/scratch.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace rw::runtime {
struct State;
}

namespace rw::test {

/// Opens the real window and uses it as a person would: with mouse and key events, waiting on conditions.
/// While it lives, any warning from Qt or QML fails the test.
class Designer {
public:
    /// Whether the window finds the layout, keys and recent projects that the last one left.
    enum class Visit { First, Again };

    explicit Designer(Visit visit = Visit::First, const std::vector<editor::Feature>& features = editor::allFeatures());

    editor::EditorContext& context() const { return m_editor->context(); }
    editor::Shell& shell() const { return m_editor->shell(); }
    /// What a feature owns.
    template <class Part>
    Part& part() const
    {
        return *m_editor->find<Part>();
    }
    editor::PlaySession& play() const { return part<editor::PlaySession>(); }
    editor::IssueBoard& issues() const { return part<editor::IssueBoard>(); }
    /// Of the tab in front, which must be a registry.
    editor::RegistryModel& table() const;
    /// The rows of a panel that is a list, and their labels.
    editor::RowModel& panel(const QString& id) const;
    QStringList labelsIn(const QString& id) const;
    QQuickWindow& window() const { return *m_editor->window(); }
    Project project() const { return context().document.project(); }

    /// The visible item with this object name, once there is one. Each part of `a/b` is looked for inside the last.
    QQuickItem& item(const QString& path) const;
    bool sees(const QString& path) const;
    QString textOf(const QString& path) const { return item(path).property("text").toString(); }

    void click(const QString& path) const;
    void doubleClick(const QString& path) const;
    void rightClick(const QString& path) const { click(centreOf(path), Qt::RightButton); }
    void click(QPoint point, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) const;
    void doubleClick(QPoint point) const;
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const;
    void rightDrag(QPoint from, QPoint to) const;
    /// Presses and moves, and leaves the button down.
    void beginDrag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const;
    void release(QPoint point, Qt::KeyboardModifiers modifiers = {}) const;
    /// From a row of the project panel, as `room:name` or `site:name`, to a point of the window.
    void dragIn(const QString& row, QPoint to) const { drag(rowAt(row), to); }
    QPoint rowAt(const QString& row) const;
    /// Through the menu bar, and a submenu if it is in one.
    void menu(const QString& action) const;
    void scroll(QPoint point, int notches) const;
    void press(const QString& keys) const;
    /// Through Ctrl+P: runs the command, or goes to the thing, that best fits the words.
    void ask(const QString& words) const;
    void holdUntil(Qt::Key key, const std::function<bool()>& condition) const;
    void type(const QString& text) const;
    void fill(const QString& field, const QString& text) const;

    /// On the window, as from a file manager.
    void drop(const std::vector<Path>& paths) const;
    /// Through the file dialog.
    void open(const Path& path) const;
    /// As a copy, into a new project.
    void import(const Path& path) const;
    // Each answers a dialog that asks for one.
    void giveFile(const Path& path) const;
    void giveFolder(const Path& folder) const;
    void chooseTile(int column, int row) const { click(tileAt(column, row)); }
    /// Of the registry in front, by its place in the view.
    QPoint tableCell(int row, int column) const;
    QPoint tileAt(int column, int row) const;
    void choose(const QString& choice, const QString& option) const;
    /// Answers a dialog that asks for a name.
    void answer(const QString& text) const { fill("answerField", text); }
    /// A point in an item, from its top left.
    QPoint within(const QString& path, Vec point) const;
    QPoint centreOf(const QString& path) const;
    /// Where an item is in the window.
    QRect areaOf(const QString& path) const;

    /// Where a point of the scene, or the middle of a cell of a room, is in the window.
    QPoint at(Vec scene) const;
    QPoint at(const std::string& instance, Point cell) const;
    Rect boundsOf(const std::string& instance) const;
    /// What is on the screen there, once all is drawn.
    QColor colorAt(QPoint point) const;

    /// Waits until work, camera and pictures have all come to rest.
    void settle() const;

private:
    QQuickItem* find(const QString& path) const;

    std::unique_ptr<editor::EditorWindow> m_editor;
};

/// The marsh, open in a window.
struct InTheMarsh : Designer {
    Scratch scratch;

    InTheMarsh() { import(scratch.addMarsh()); }
    std::size_t steps() const { return context().document.history().position(); }
    const Site& site() const { return *context().document.project().site("marsh"); }
};

/// A copy of a sample game, open in a window.
struct InASample : Designer {
    Scratch scratch;
    Path folder;

    explicit InASample(Template kind = Template::TopDown);
};

/// A project of the test's own, saved and open in a window.
struct InAGame : Designer {
    Scratch scratch;

    explicit InAGame(const Project& project);
    const runtime::State& state() const;
    bool hasWon() const;
};

/// A room `yard` of 12x8 that is open for painting, with `shed` attached on its right, and a tileset `art` of 4x4.
struct InTheYard : Designer {
    Scratch scratch;

    InTheYard();
    std::size_t steps() const { return context().document.history().position(); }
    const Room& yard() const { return *context().document.project().room("yard"); }
    QPoint cell(int x, int y) const { return at("yard", {x, y}); }
    QPoint pixel(double x, double y) const { return at(Vec(x, y)); }
    /// Rows joined by `/`, without empty cells at their ends or empty rows at the bottom. A tile is its number in the
    /// sheet, in hexadecimal, and terrain the first letter of its type.
    QString rows(const std::string& layer, const std::string& room = "yard") const;
    std::vector<Object> objects(const std::string& room = "yard") const;
};

} // namespace rw::test
