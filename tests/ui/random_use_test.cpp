#include "core/store/project_folder.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"
#include "tests/ui/designer.h"

#include <QRandomGenerator>
#include <QTest>

namespace rw::test {
namespace {

/// Any command but those that leave the project or ask for a path.
void runAnyCommand(const Designer& designer, QRandomGenerator& random)
{
    std::vector<editor::EditorAction*> actions = designer.app().actions.all();
    std::erase_if(actions, [](const editor::EditorAction* action) {
        return !action->isEnabled() || (action->name().startsWith("file.") && action->name() != "file.closeTab")
               || action->name().contains(
                   QRegularExpression("import|export|scan", QRegularExpression::CaseInsensitiveOption));
    });
    if (!actions.empty())
        actions[random.bounded(static_cast<int>(actions.size()))]->trigger();
}

void doAnything(const Designer& designer, QRandomGenerator& random)
{
    QQuickWindow* window = &designer.window();
    // Below the menu bar, which has Quit.
    const auto anywhere = [&] { return QPoint(random.bounded(window->width()), random.bounded(90, window->height())); };
    constexpr std::array keys{Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Return, Qt::Key_Delete, Qt::Key_Left,
                              Qt::Key_Down,   Qt::Key_Tab,    Qt::Key_3,      Qt::Key_B};
    const QPoint point = anywhere();
    const Qt::MouseButton button = random.bounded(8) == 0 ? Qt::RightButton : Qt::LeftButton;
    switch (random.bounded(10)) {
    case 0:
    case 1:
        return QTest::mouseClick(window, button, {}, point);
    case 2:
        return QTest::mouseDClick(window, button, {}, point);
    case 3:
    case 4: {
        const QPoint end = anywhere();
        QTest::mousePress(window, button, {}, point);
        QTest::mouseMove(window, (point + end) / 2);
        if (random.bounded(6) == 0)
            runAnyCommand(designer, random);
        QTest::mouseMove(window, end);
        return QTest::mouseRelease(window, button, {}, end);
    }
    case 5:
        return QTest::keyClick(window, keys[random.bounded(static_cast<int>(keys.size()))]);
    case 6:
        return QTest::keyClick(window, random.bounded(3) == 0 ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier);
    default:
        runAnyCommand(designer, random);
    }
}

/// ROOMWRIGHT_RANDOM_SEEDS asks for a longer run.
RW_TEST(nothingThatIsDoneAtRandomCrashesWarnsOrSpoilsTheProject)
{
    int edits = 0;
    for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("ROOMWRIGHT_RANDOM_SEEDS")); ++seed) {
        const Scratch scratch;
        must(createProject(scratch / "game", busyGame(seed % 2 == 0 ? Movement::Platformer : Movement::TopDown)));
        const Designer designer;
        designer.open(scratch / "game" / projectFileName);
        QRandomGenerator random(seed);
        for (int step = 0; step < 500; ++step) {
            const std::size_t before = designer.app().document.history().position();
            doAnything(designer, random);
            // Out of any dialog or game that has taken the keys.
            if (step % 25 == 0)
                QTest::keyClick(&designer.window(), Qt::Key_Escape);
            QCoreApplication::processEvents();
            edits += designer.app().document.history().position() > before ? 1 : 0;
        }
        must(createProject(scratch / "copy", designer.app().document.committed()));
        QVERIFY(must(loadProject(scratch / "copy")).damaged.empty());
    }
    QVERIFY(edits > 0);
}

} // namespace
} // namespace rw::test
