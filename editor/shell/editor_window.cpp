#include "editor/shell/editor_window.h"

#include "editor/shell/workspace.h"
#include "editor/theme/icon_provider.h"

#include <QGuiApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>
#include <QQuickStyle>
#include <QQuickWindow>

#include <mutex>

Q_IMPORT_QML_PLUGIN(RoomwrightPlugin)

namespace rw::editor {
namespace {

void setUpApplication()
{
    // The editor's own controls are built on Qt's templates. The style shows only in the file dialogs of a desktop
    // that has none of its own, and this one takes the theme's palette.
    QQuickStyle::setStyle("Fusion");
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
    QGuiApplication::setWindowIcon(QIcon(":/icons/logo.svg"));
}

} // namespace

EditorWindow::EditorWindow()
{
    static std::once_flag once;
    std::call_once(once, setUpApplication);
    m_engine = std::make_unique<QQmlApplicationEngine>();
    m_engine->addImportPath("qrc:/qt/qml");
    m_engine->addImageProvider("icon", new IconProvider);
    m_engine->load(QUrl("qrc:/qt/qml/Roomwright/shell/Main.qml"));
    m_app = m_engine->singletonInstance<Workspace*>(qmlTypeId("Roomwright", 1, 0, "App"));
}

EditorWindow::~EditorWindow() = default;

QQuickWindow* EditorWindow::window() const
{
    return qobject_cast<QQuickWindow*>(m_engine->rootObjects().value(0));
}

} // namespace rw::editor
