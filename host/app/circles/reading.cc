#include "app/circles/reading.h"

#include "app/circles/linking.h"
#include "base/bytes.h"
#include "circle/envelope.h"
#include "store/circles/link_items.h"
#include "store/circles/records.h"

namespace amble {
namespace {

// Files are checked and decrypted outside any transaction, and stored about this much at a time.
constexpr std::size_t kBytesATransaction = 200'000;
constexpr std::size_t kLeastBytesCounted = 500;

struct OpenedFile {
  FileNote note;
  std::optional<Record> record;  // Only if it is sound and under the key in force.
  bool is_under_unknown_key = false;
  std::int64_t digest = 0;
  std::size_t bytes = 0;
};

void RequireInPlace(const CircleSession& session, const Record& record, std::string_view file) {
  const bool is_link = session.circle.kind == CircleKind::kComputers;
  const Day* day = std::get_if<Day>(&record.body);
  if (std::holds_alternative<Move>(record.body) != IsMoveFile(file) ||
      (is_link ? day != nullptr : std::holds_alternative<Part>(record.body))) {
    throw Error(ErrorCode::kBadFile, "It holds a kind of record that does not belong there.");
  }
  if (day && day->day > session.now) {
    throw Error(ErrorCode::kStale, "It is dated in the future, and waits for its day.");
  }
}

OpenedFile OpenFile(CircleSession& session, const MemberKey& author, const std::string& file) {
  const Circle& circle = session.circle;
  OpenedFile opened{.note = {.name = file, .stamp = session.carrier->StampOf(author, file)}};
  try {
    const std::string bytes = session.carrier->Read(author, file);
    opened.bytes = bytes.size();
    opened.digest = StableHash(bytes);
    auto contents = OpenRecord(circle.public_id, circle.keys, author, bytes);
    opened.is_under_unknown_key = !contents;
    // A member who is still on an earlier key publishes everything again on following the move.
    if (!contents || contents->key > 0) return opened;
    RequireInPlace(session, contents->record, file);
    opened.record = std::move(contents->record);
  } catch (const Error& error) {
    opened.note.problem = error.what();
    // These can pass while the file stays as it is.
    for (const ErrorCode code : {ErrorCode::kStale, ErrorCode::kStoreNewer, ErrorCode::kNotFound}) {
      if (error.code() == code) opened.note.stamp.clear();
    }
  }
  return opened;
}

class ShelfReader {
 public:
  explicit ShelfReader(CircleSession& session) : session_(session), db_(session.db) {}

  // `news` must last until Flush.
  void Read(ShelfNews& news) {
    Queue(0, [this, &news] { Begin(news); });
    for (const std::string& file : news.unread) {
      OpenedFile opened = OpenFile(session_, news.member.key, file);
      const std::size_t bytes = opened.bytes;
      Queue(bytes,
            [this, &news, taken = std::move(opened)]() mutable { Take(news.member, taken); });
    }
    Queue(0, [this, &news] { End(news); });
  }

  void Flush() {
    if (queue_.empty()) return;
    InWriteTransaction(db_, [&] {
      for (auto& step : queue_) step();
    });
    queue_.clear();
    queued_bytes_ = 0;
  }

  int records_read() const { return records_read_; }

 private:
  void Queue(std::size_t bytes, std::function<void()> step) {
    queue_.push_back(std::move(step));
    queued_bytes_ += std::max(bytes, kLeastBytesCounted);
    if (queued_bytes_ >= kBytesATransaction) Flush();
  }

  void Begin(ShelfNews& news) {
    Member& member = news.member;
    if (member.id == 0) SaveMember(db_, member);
    for (const std::string& file : news.gone) NoteFileGone(db_, member, file);
    if (news.problem) NoteFile(db_, {.member = member.id, .problem = news.problem});
  }

  void End(ShelfNews& news) {
    Member& member = news.member;
    if (member.present && !news.present && !member.is_self) {
      EmptyRecordsOf(db_, member.id);
      AdoptItemsOf(db_, session_.self, member.id);
    }
    if (member.present != news.present) NoteRecordsChanged(db_);
    member.present = news.present;
    member.stamp = news.stamp;
    SaveMember(db_, member);
  }

  void Take(Member& member, OpenedFile& opened) {
    opened.note.member = member.id;
    if (opened.is_under_unknown_key && member.admitted && !IsMoveFile(opened.note.name)) {
      opened.note.problem = "It is under a newer key. If that lasts, ask for a new invite.";
    }
    if (opened.record && !std::holds_alternative<Move>(opened.record->body)) {
      if (!member.admitted) NoteRecordsChanged(db_);
      member.admitted = true;
      member.is_self ? Recover(*opened.record) : TakeIfNewer(member, opened);
      SaveMember(db_, member);
    }
    NoteFile(db_, opened.note);
  }

  void TakeIfNewer(Member& member, OpenedFile& opened) {
    const Record& record = *opened.record;
    StoredRecord held = ReadStoredRecord(db_, member.id, SlotOf(record));
    // The digest settles a tie, so that members who got both agree.
    const auto order = std::pair(record.revision, std::optional(opened.digest)) <=>
                       std::pair(held.revision, held.digest);
    if (std::is_lt(order)) opened.note.problem = "A newer revision of it has already been read.";
    if (std::is_lteq(order)) return;

    held.revision = record.revision;
    held.digest = opened.digest;
    SaveStoredRecord(db_, held);
    if (const auto* card = std::get_if<Card>(&record.body)) member.name = card->name;
    if (const auto* day = std::get_if<Day>(&record.body)) SaveDay(db_, member, held, *day);
    if (const auto* part = std::get_if<Part>(&record.body)) TakePart(session_, member, *part);
    ++records_read_;
  }

  // The user published this, but the store has since been restored from a backup.
  void Recover(const Record& record) {
    StoredRecord held = ReadStoredRecord(db_, session_.self.id, SlotOf(record));
    if (record.revision < held.revision) return;
    held.revision = record.revision;
    held.digest.reset();
    held.due = true;
    SaveStoredRecord(db_, held);
    if (const auto* part = std::get_if<Part>(&record.body))
      TakePart(session_, session_.self, *part);
  }

  CircleSession& session_;
  Database& db_;
  std::vector<std::function<void()>> queue_;
  std::size_t queued_bytes_ = 0;
  int records_read_ = 0;
};

}  // namespace

int ReadShelves(CircleSession& session, std::vector<ShelfNews> shelves) {
  ShelfReader reader(session);
  for (ShelfNews& news : shelves) reader.Read(news);
  reader.Flush();
  return reader.records_read();
}

}  // namespace amble
