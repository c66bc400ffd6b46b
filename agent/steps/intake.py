"""Check a turn, and add it to the conversation as clean text and stored photos."""

from collections.abc import Sequence

from agent.reading.corrections import in_words
from agent.reading.litter import strip_litter
from agent.state import Conversation, Message
from agent.store.photos import PhotoStore
from agent.turn import Logged, Turn
from retrieval.errors import InputError

MAX_CHARACTERS = 50_000
MAX_PHOTOS = 8
MAX_MESSAGES = 2_000  # in a conversation, ours and a history's included
MAX_HISTORY = 500_000  # characters


def take_in(
    conversation: Conversation, turn: Turn, history: Sequence[Logged], store: PhotoStore
) -> None:
    longest = max([turn.text, *(logged.text for logged in history)], key=len)
    if len(longest) > MAX_CHARACTERS:
        raise InputError(
            f"the message has {len(longest):,} characters; the limit is {MAX_CHARACTERS:,}",
            "message_too_long",
        )
    if len(conversation.messages) + len(history) >= MAX_MESSAGES:
        raise InputError(
            f"a conversation may have at most {MAX_MESSAGES:,} messages; start a new one",
            "conversation_full",
        )
    if sum(len(logged.text) for logged in history) > MAX_HISTORY:
        raise InputError(
            f"a history may have at most {MAX_HISTORY:,} characters", "conversation_full"
        )
    if len(turn.photos) + len(turn.uploads) > MAX_PHOTOS:
        raise InputError(f"a message may have at most {MAX_PHOTOS} photos", "too_many_photos")
    if history and conversation.messages:
        raise InputError("a history can only start a new conversation")
    text = strip_litter(turn.text)
    has_photos = turn.photos or turn.uploads or turn.unavailable_photos
    if turn.correction:
        if text or has_photos or history:
            raise InputError("send a correction on its own, with no text or photos")
        text = in_words(turn.correction, conversation)
    goes_on = history or (turn.answer_now and conversation.messages)
    if not (text or has_photos or goes_on):
        raise InputError("the message is empty; write something or add a photo", "empty_message")
    photos = [store.add(jpeg) for jpeg in _prepared(turn)]
    messages = [Message(role=logged.role, text=strip_litter(logged.text)) for logged in history]
    messages.append(
        Message(role="gardener", text=text, answer_now=turn.answer_now, correction=turn.correction)
    )
    # A log does not say which message its photos came with; nearly always it is the first.
    holder = next(message for message in messages if message.role == "gardener")
    holder.photos, holder.unavailable_photos = photos, turn.unavailable_photos
    conversation.messages += messages
    conversation.turn += 1
    conversation.place = (turn.place or "").strip() or conversation.place
    conversation.date = turn.date or conversation.date


def _prepared(turn: Turn) -> list[bytes]:
    if not (turn.photos or turn.uploads):
        return []
    from retrieval.photos.prepare import prepare_photo  # Pillow, only when needed

    files = [prepare_photo(path) for path in turn.photos]
    return files + [prepare_photo(upload.data, upload.name) for upload in turn.uploads]
