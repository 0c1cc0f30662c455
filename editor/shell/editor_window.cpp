#include "editor/shell/editor_window.h"

#include "editor/shell/built_in.h"
#include "editor/shell/shell.h"
#include "editor/ui/icon_provider.h"
#include "editor/ui/words.h"

#include <QGuiApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQuickStyle>
#include <QQuickWindow>

namespace rw::editor {

namespace {

void setUpApplication()
{
    // The editor's own controls are built on Qt's templates. The style shows only in the dialog for colours, and this
    // one takes the theme's palette.
    QQuickStyle::setStyle("Fusion");
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
    QGuiApplication::setWindowIcon(QIcon(":/icons/logo.svg"));
}

} // namespace

EditorWindow::EditorWindow(const std::vector<Feature>& features, Kind kind)
    : m_editor(std::make_unique<EditorContext>())
{
    static std::once_flag once;
    std::call_once(once, setUpApplication);
    m_editor->viewport.playsAlone = kind == Kind::Player;

    const auto add = [this](const Feature& feature) {
        Registrar registrar(*m_editor, capitalised(feature.name), m_owned);
        feature.add(registrar, *m_editor);
    };
    std::ranges::for_each(features, add);
    add({"shell", registerBuiltIns});
    m_shell = std::make_unique<Shell>(*m_editor);

    m_engine = std::make_unique<QQmlApplicationEngine>();
    m_engine->setProperty("actions", QVariant::fromValue(&m_editor->actions));
    m_engine->setProperty("shell", QVariant::fromValue(m_shell.get()));
    m_engine->addImportPath("qrc:/qt/qml");
    m_engine->addImageProvider("icon", new IconProvider);
    m_engine->load(
        QUrl(QString("qrc:/qt/qml/Roomwright/Shell/") + (kind == Kind::Player ? "PlayerWindow.qml" : "Main.qml")));
}

EditorWindow::~EditorWindow()
{
    // Closed tabs that wait to be deleted need the engine.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // Features hear that the document is going while all of them are still there. Tabs go before what they were made
    // by.
    m_engine.reset();
    m_editor->task.cancelAndWait();
    m_editor->document.reset(Document::Kind::None);
    qDeleteAll(m_editor->tabs.findChildren<TabPage*>(Qt::FindDirectChildrenOnly));
    m_shell.reset();
    while (!m_owned.empty())
        m_owned.pop_back();
}

QQuickWindow* EditorWindow::window() const
{
    return qobject_cast<QQuickWindow*>(m_engine->rootObjects().value(0));
}

} // namespace rw::editor
