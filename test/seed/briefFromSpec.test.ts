import { expect, test } from 'vitest';
import { briefFromSpec } from '../../src/seed/briefFromSpec';

test.each([
  {
    name: 'a half-filled Spec Kit template',
    spec: `# Feature Specification: [FEATURE NAME]
**Feature Branch**: \`[###-feature-name]\`
**Created**: [DATE]
**Input**: User description: "Share albums by link"
<!--
  Fill in each section.
-->
## Requirements *(mandatory)*
### Functional Requirements
- **FR-001**: System MUST expire a link after
  7 days
- **FR-002**: System MUST [something it can do, e.g., "send mail"]
- **FR-003**: Viewers sign in by [NEEDS CLARIFICATION: password or none?]
### Key Entities *(include if feature involves data)*
- **[Entity 1]**: [What it stands for]
## Review & Acceptance Checklist
### Content
- [ ] Written for readers`,
    brief: `Share albums by link

Requirements:
- System must expire a link after 7 days
- Viewers sign in by (open question: password or none?)`,
  },
  {
    name: 'Kiro',
    spec: `# Requirements Document
## Introduction
A timer for tea.
### Requirement 1
**User Story:** As a [role], I want [feature], so that [benefit]
#### Acceptance Criteria
1. WHEN time is up, THE Timer SHALL ring`,
    brief: 'A timer for tea.\n\nAcceptance criteria:\n- When time is up, the Timer shall ring',
  },
  {
    name: 'OpenSpec',
    spec: `## ADDED Requirements
### Requirement: Lockout
The system SHALL lock an account.
#### Scenario: Five failures
- **WHEN** five sign-ins fail
- **THEN** the account is locked
- **AND** its owner is told
## REMOVED Requirements
### Requirement: Hints
Password hints are shown.`,
    brief: `Requirements:
- The system shall lock an account.

Acceptance criteria:
- When five sign-ins fail, then the account is locked, and its owner is told

Out of scope:
- Password hints are shown.`,
  },
  {
    name: 'Markdown as people save it',
    spec: '\ufeff---\r\ntitle: x\r\n---\r\n# 도서 대출\r\n## Limits\r\n* [x] `rows[0]` follows [the RFC](https://a.example) and takes an [optional] flag\r\n```\r\n# kept\r\n```',
    brief:
      '도서 대출\n\nLimits:\n- `rows[0]` follows the RFC (https://a.example) and takes an [optional] flag\n```\n# kept\n```',
  },
  { name: 'plain text', spec: 'Add dark mode.\nKeep the logo.', brief: 'Add dark mode. Keep the logo.' },
  {
    name: 'an untouched template',
    spec: '## Why\n<!-- Say why -->\n## What Changes\n- [List the changes]',
    brief: '',
  },
])('$name', ({ spec, brief }) => {
  expect(briefFromSpec(spec)).toBe(brief);
});
