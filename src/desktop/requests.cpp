#include "desktop/requests.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QBuffer>
#include <QClipboard>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <stdexcept>

#include "codecs/text_files.hpp"
#include "codecs/zip.hpp"
#include "desktop/appearance.hpp"
#include "desktop/manual.hpp"
#include "desktop/storage.hpp"
#include "studio/file_actions.hpp"
#include "studio/help.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

void follow(const Shell& shell, const std::function<void()>& sequel) {
    shell.studio.workspace().attempt(sequel);
    shell.changed();
}

void tell(const Shell& shell, QWidget* window, const std::string& what, const std::string& detail) {
    serve(shell, window, Ask{what, detail, {"OK"}, [](Workspace& /*unused*/, std::size_t /*unused*/) {}});
}

std::string quoted_name(const QString& path) { return "“" + QFileInfo(path).fileName().toStdString() + "”"; }

QFileDialog* file_dialog(QWidget* window, const std::string& title, const std::vector<FileType>& types) {
    QStringList filters;
    for (const FileType& type : types) {
        QStringList patterns;
        for (const std::string& ending : type.endings) patterns.append("*." + text_of(ending));
        filters.append(text_of(type.label) + " (" + patterns.join(' ') + ")");
    }
    auto* dialog = new QFileDialog(window, text_of(title), QSettings().value("folder", QDir::homePath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters << "All files (*)");
    QObject::connect(dialog, &QFileDialog::fileSelected,
                     [](const QString& path) { QSettings().setValue("folder", QFileInfo(path).path()); });
    return dialog;
}

void read(const Shell& shell, QWidget* window, const ReadFile& request, const QString& path) {
    const auto refuse = [&](const std::string& cause) {
        if (request.otherwise) return follow(shell, [&] { request.otherwise(shell.studio.workspace(), cause); });
        tell(shell, window, quoted_name(path) + " cannot be read.", path.toStdString() + ": " + cause);
    };
    std::vector<NamedText> texts;
    try {
        texts = texts_in(read_whole(path));
    } catch (const BadInput& bad) {
        return refuse(bad.problems().front().cause);
    } catch (const std::runtime_error& error) {
        return refuse(error.what());
    }
    follow(shell, [&] { hand_over(request, shell.studio.workspace(), path.toStdString(), texts); });
}

void write(const Shell& shell, QWidget* window, const WriteFile& request, const QString& path) {
    if (const std::optional<std::string> cause =
            write_whole(path, request.members.empty() ? request.bytes : zipped(request.members))) {
        return tell(shell, window, quoted_name(path) + " cannot be saved.",
                    path.toStdString() + ": " + *cause + "\nNothing was lost or changed. Try another folder.");
    }
    if (request.then) follow(shell, [&] { request.then(shell.studio.workspace(), path.toStdString()); });
}

std::string release_in_words(const Release& release) {
    return QString("Freebody %1, Qt %2, %3 on %4")
        .arg(release.version, qVersion(), QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture())
        .toStdString();
}

}  // namespace

void serve(const Shell& shell, QWidget* window, const ReadFile& request) {
    if (!request.path.empty()) return read(shell, window, request, text_of(request.path));
    QFileDialog* dialog = file_dialog(window, request.title, request.types);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, window,
        [=, &shell](const QString& path) { read(shell, window, request, path); }, Qt::QueuedConnection);
    dialog->open();
}

void serve(const Shell& shell, QWidget* window, const ChooseFiles& request) {
    QFileDialog* dialog = file_dialog(window, request.title, request.types);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    const auto take = [&shell](const QStringList& paths) {
        for (const QString& path : paths)
            follow(shell, [&] { drop_file(shell.studio.workspace(), path.toStdString()); });
    };
    QObject::connect(dialog, &QFileDialog::filesSelected, window, take, Qt::QueuedConnection);
    dialog->open();
}

void serve(const Shell& shell, QWidget* window, const WriteFile& request) {
    if (!request.path.empty()) return write(shell, window, request, text_of(request.path));
    QFileDialog* dialog = file_dialog(window, request.title, request.types);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    if (!request.types.empty()) dialog->setDefaultSuffix(text_of(request.types[0].endings[0]));
    dialog->selectFile(text_of(request.suggested));
    QObject::connect(
        dialog, &QFileDialog::fileSelected, window,
        [=, &shell](const QString& path) { write(shell, window, request, path); }, Qt::QueuedConnection);
    dialog->open();
}

void serve(const Shell& shell, QWidget* /*window*/, const Photograph& request) {
    QBuffer png;
    follow(shell, [&] {
        if (!shell.photograph(*request.frame).save(&png, "PNG")) throw BadInput("the picture could not be drawn");
        request.then(shell.studio.workspace(), png.data().toStdString());
    });
}

void serve(const Shell& shell, std::unique_ptr<GifWriter>& clip, const ClipPicture& request) {
    follow(shell, [&] {
        std::vector<std::uint8_t> pixels;
        QSize size(0, 0);
        for (const auto& part : request.parts) {
            const QImage image = shell.photograph(*part).convertToFormat(QImage::Format_RGB888);
            if (image.isNull()) throw BadInput("the picture could not be drawn");
            for (int y = 0; y < image.height(); ++y)
                pixels.insert(pixels.end(), image.scanLine(y), image.scanLine(y) + 3 * image.width());
            size = {image.width(), size.height() + image.height()};
        }
        if (request.first) clip = std::make_unique<GifWriter>(size.width(), size.height());
        clip->add(pixels, request.delay);
        request.then(shell.studio.workspace(), request.last ? clip->finish() : "");
    });
}

void serve(const Shell& /*shell*/, QWidget* /*window*/, const CopyText& request) {
    QApplication::clipboard()->setText(text_of(request.text));
}

void serve(const Shell& shell, QWidget* /*window*/, const PasteText& request) {
    follow(shell, [&] { request.then(shell.studio.workspace(), QApplication::clipboard()->text().toStdString()); });
}

void serve(const Shell& shell, QWidget* window, const Ask& request) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Freebody", text_of(request.question), {}, window);
    box->setObjectName("question");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setInformativeText(text_of(request.detail));
    for (QLabel* label : box->findChildren<QLabel*>()) label->setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const std::string& answer : request.answers) {
        QPushButton* button = box->addButton(caption_of(answer), QMessageBox::ActionRole);
        button->setObjectName("answer/" + text_of(answer));
        describe(button, text_of(answer));
        if (buttons.isEmpty()) box->setDefaultButton(button);
        box->setEscapeButton(button);
        buttons.append(button);
    }
    QObject::connect(box, &QMessageBox::finished, window, [=, &shell] {
        const qsizetype chosen = buttons.indexOf(box->clickedButton());
        follow(shell, [&] { request.then(shell.studio.workspace(), chosen < 0 ? buttons.size() - 1 : chosen); });
    });
    box->open();
}

void serve(const Shell& /*shell*/, QWidget* window, const ShowManual& request) {
    auto* manual = static_cast<Manual*>(window->findChild<QDialog*>("manual"));
    if (manual == nullptr) manual = new Manual(window);
    if (!request.page.empty()) manual->turn_to(text_of(request.page) + ".md");
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void report_bug(const Shell& shell, QWidget* window, const Release& release) {
    if (!release.bug_url.isEmpty() && QDesktopServices::openUrl(QUrl(release.bug_url))) return;
    auto* dialog = new QDialog(window);
    dialog->setObjectName("bug_report");
    dialog->setWindowTitle("Report a problem");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* text = new QPlainTextEdit(text_of(bug_report(shell.studio.workspace(), release_in_words(release))));
    text->setTabChangesFocus(true);
    describe(text, "Report", "Fill in the first lines, then copy it");
    auto* buttons = new QDialogButtonBox;
    QPushButton* copy = buttons->addButton("Copy the report", QDialogButtonBox::AcceptRole);
    copy->setObjectName("copy_report");
    set_kind(copy, "primary");
    describe(copy, "Copy the report");
    describe(buttons->addButton("Close", QDialogButtonBox::RejectRole), "Close");
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(copy, &QPushButton::clicked, dialog, [=, &shell] {
        QApplication::clipboard()->setText(text->toPlainText());
        follow(shell, [&] { shell.studio.workspace().say("The report is on the clipboard."); });
        dialog->accept();
    });
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(plain_label("Fill this in, and send it to " +
                                  (release.bug_url.isEmpty() ? "whoever gave you Freebody" : release.bug_url) +
                                  ". It holds your scene."));
    column->addWidget(text);
    column->addWidget(buttons);
    dialog->resize(640, 460);
    dialog->open();
}

}  // namespace freebody
