#pragma once

#include "editor/actions/action_registry.h"
#include "editor/actions/key_bindings.h"
#include "editor/canvas/picture_cache.h"
#include "editor/issues/issue_board.h"
#include "editor/issues/issue_transfers.h"
#include "editor/navigation/navigation_view.h"
#include "editor/palette/palette.h"
#include "editor/panels/panels.h"
#include "editor/panels/problem_watch.h"
#include "editor/play/hud.h"
#include "editor/play/play_session.h"
#include "editor/play/playtest_watch.h"
#include "editor/registry/registry_model.h"
#include "editor/search/search.h"
#include "editor/session/asset_files.h"
#include "editor/session/export_commands.h"
#include "editor/session/file_commands.h"
#include "editor/session/outside_changes.h"
#include "editor/session/recovery.h"
#include "editor/shell/tabs.h"
#include "editor/shell/view_memory.h"
#include "editor/shell/window_layout.h"
#include "editor/solver/solver_watch.h"
#include "editor/tools/room_selection.h"
#include "editor/tools/tool_box.h"

namespace rw::editor {

/// The parts of one window, wired together. QML knows it as `App`; each QML engine makes its own.
class Workspace : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(App)
    QML_SINGLETON
    Q_PROPERTY(rw::editor::ActionRegistry* actions READ actionsPart CONSTANT)
    Q_PROPERTY(rw::editor::AssetFiles* assetFiles READ assetFilesPart CONSTANT)
    Q_PROPERTY(rw::editor::Document* document READ documentPart CONSTANT)
    Q_PROPERTY(rw::editor::FileCommands* files READ filesPart CONSTANT)
    Q_PROPERTY(rw::editor::Hud* hud READ hudPart CONSTANT)
    Q_PROPERTY(rw::editor::IssueBoard* issues READ issuesPart CONSTANT)
    Q_PROPERTY(rw::editor::IssueTransfers* issueTransfers READ issueTransfersPart CONSTANT)
    Q_PROPERTY(rw::editor::Messages* messages READ messagesPart CONSTANT)
    Q_PROPERTY(rw::editor::Palette* palette READ palettePart CONSTANT)
    Q_PROPERTY(rw::editor::Panels* panels READ panelsPart CONSTANT)
    Q_PROPERTY(rw::editor::PlaySession* play READ playPart CONSTANT)
    Q_PROPERTY(rw::editor::Preferences* preferences READ preferencesPart CONSTANT)
    Q_PROPERTY(rw::editor::RegistryModel* table READ tablePart CONSTANT)
    Q_PROPERTY(rw::editor::ExportCommands* exports READ exportsPart CONSTANT)
    Q_PROPERTY(rw::editor::KeyBindings* keys READ keysPart CONSTANT)
    Q_PROPERTY(rw::editor::WindowLayout* layout READ layoutPart CONSTANT)
    Q_PROPERTY(rw::editor::Search* search READ searchPart CONSTANT)
    Q_PROPERTY(rw::editor::Tabs* tabs READ tabsPart CONSTANT)
    Q_PROPERTY(rw::editor::Task* task READ taskPart CONSTANT)
    Q_PROPERTY(QString hint READ hint NOTIFY statusChanged)
    Q_PROPERTY(QString place READ place NOTIFY statusChanged)
    Q_PROPERTY(bool editingRoom READ isEditingRoom NOTIFY statusChanged)
    Q_PROPERTY(bool inspectorAlone READ inspectorAlone NOTIFY statusChanged)
    Q_PROPERTY(QStringList toolStrip READ toolStrip NOTIFY toolGroupChanged)
    Q_PROPERTY(QStringList toolOptions READ toolOptions NOTIFY toolGroupChanged)
    Q_PROPERTY(bool sceneIsEmpty READ sceneIsEmpty NOTIFY statusChanged)

public:
    Workspace();

    // In the order in which they depend on one another.
    Messages messages;
    Preferences preferences;
    WindowLayout layout{preferences.settings()};
    Document document{messages};
    Task task;
    Recovery recovery{document, messages, task};
    OutsideChanges outside{document, messages};
    FileCommands files{document, task, messages, preferences, outside};
    ExportCommands exports{document, task, messages};
    AssetFiles assetFiles{document, messages};
    ImageLibrary images;
    PictureCache pictures{images};
    Camera camera;
    SceneView view{document, camera};
    Palette palette{document, view};
    RoomSelection inRoom{document, view};
    NavigationView navigation{document, view};
    ToolBox tools{{document, view, camera, palette, inRoom, images, messages, preferences, navigation}, camera};
    PlaySession play{document, view, camera, messages};
    Hud hud{play};
    PlaytestWatch playtests{document};
    Tabs tabs{document, view};
    RegistryModel table{document, messages};
    ProblemWatch problemWatch{document};
    SolverWatch solver{document, view, preferences};
    IssueBoard issues{document, messages};
    IssueTransfers issueTransfers{*this};
    ActionRegistry actions;
    KeyBindings keys{actions, preferences.settings()};
    Panels panels{*this};
    Search search{*this};
    ViewMemory memory{*this};

    /// Whether the canvas is in front and takes edits.
    bool isDesigning() const { return tabs.showsCanvas() && !play.isRunning(); }
    bool isArranging() const { return isDesigning() && !view.isEditing(); }
    bool isEditingRoom() const { return isDesigning() && view.isEditing(); }
    /// Whether layers and the palette are of no use just now.
    bool inspectorAlone() const { return !isDesigning() || tools.group() == ToolGroup::Navigation || issues.current(); }
    bool arrangesInstances() const { return isArranging() && view.selectedInstance(); }
    // The names of the actions that are offered beside and above the canvas.
    QStringList toolStrip() const;
    QStringList toolOptions() const;
    QString hint() const;
    QString place() const;
    void showCell(const std::string& registry, std::size_t row, std::size_t column);
    bool sceneIsEmpty() const { return view.scene().rooms.empty() && !tools.isDragging(); }

    /// A row of the project panel is being dragged, or dropped, at a point in the canvas's pixels.
    Q_INVOKABLE void carry(int row, QPointF point, int modifiers, bool dropped);

signals:
    /// The canvas must be drawn again.
    void canvasChanged();
    /// Likewise, and for another reason than that the camera has moved.
    void sceneLookChanged();
    void statusChanged();
    void toolGroupChanged();
    void quitWanted();

private:
    enum class Carry { None, OverCanvas, Cancelled };
    Carry m_carry = Carry::None;
    bool m_offersObjects = false;

    ActionRegistry* actionsPart() { return &actions; }
    AssetFiles* assetFilesPart() { return &assetFiles; }
    Document* documentPart() { return &document; }
    FileCommands* filesPart() { return &files; }
    Hud* hudPart() { return &hud; }
    IssueBoard* issuesPart() { return &issues; }
    IssueTransfers* issueTransfersPart() { return &issueTransfers; }
    Messages* messagesPart() { return &messages; }
    Palette* palettePart() { return &palette; }
    Panels* panelsPart() { return &panels; }
    PlaySession* playPart() { return &play; }
    Preferences* preferencesPart() { return &preferences; }
    RegistryModel* tablePart() { return &table; }
    ExportCommands* exportsPart() { return &exports; }
    KeyBindings* keysPart() { return &keys; }
    WindowLayout* layoutPart() { return &layout; }
    Search* searchPart() { return &search; }
    Tabs* tabsPart() { return &tabs; }
    Task* taskPart() { return &task; }
};

} // namespace rw::editor
