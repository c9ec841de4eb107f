from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class GetBalanceRequest(_message.Message):
    __slots__ = ("player", "currency")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    player: str
    currency: str
    def __init__(self, player: _Optional[str] = ..., currency: _Optional[str] = ...) -> None: ...

class GetBalanceResponse(_message.Message):
    __slots__ = ("balance",)
    BALANCE_FIELD_NUMBER: _ClassVar[int]
    balance: str
    def __init__(self, balance: _Optional[str] = ...) -> None: ...

class DebitRequest(_message.Message):
    __slots__ = ("request_id", "vault_key", "player", "amount", "currency", "reason")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    VAULT_KEY_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    vault_key: str
    player: str
    amount: str
    currency: str
    reason: str
    def __init__(self, request_id: _Optional[str] = ..., vault_key: _Optional[str] = ..., player: _Optional[str] = ..., amount: _Optional[str] = ..., currency: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class DebitResponse(_message.Message):
    __slots__ = ("balance",)
    BALANCE_FIELD_NUMBER: _ClassVar[int]
    balance: str
    def __init__(self, balance: _Optional[str] = ...) -> None: ...

class CreditRequest(_message.Message):
    __slots__ = ("request_id", "vault_key", "player", "amount", "currency", "reason", "undoes")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    VAULT_KEY_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    UNDOES_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    vault_key: str
    player: str
    amount: str
    currency: str
    reason: str
    undoes: str
    def __init__(self, request_id: _Optional[str] = ..., vault_key: _Optional[str] = ..., player: _Optional[str] = ..., amount: _Optional[str] = ..., currency: _Optional[str] = ..., reason: _Optional[str] = ..., undoes: _Optional[str] = ...) -> None: ...

class CreditResponse(_message.Message):
    __slots__ = ("balance",)
    BALANCE_FIELD_NUMBER: _ClassVar[int]
    balance: str
    def __init__(self, balance: _Optional[str] = ...) -> None: ...
