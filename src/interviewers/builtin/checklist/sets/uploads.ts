import type { SetOfQuestions } from '../ChecklistItem';

export const uploads: SetOfQuestions = {
  id: 'uploads',
  name: 'file uploads',
  items: [
    {
      id: 'kinds',
      slot: 'purpose',
      essential: true,
      topic: 'Kinds of file',
      text: 'Which kinds of file may be uploaded?',
      why: 'Images need resizing, documents need previews, and video needs another design altogether.',
      options: [
        'People upload images: JPEG, PNG and WebP',
        'People upload documents: PDF and office files',
        'People upload files of any kind, which are only stored and downloaded',
      ],
    },
    {
      id: 'storage',
      slot: 'design',
      essential: true,
      topic: 'Storage',
      text: 'Where are the files kept?',
      why: 'A local disk is simplest, but is not shared between servers.',
      options: [
        'Files are kept in object storage, such as S3',
        "Files are kept on the server's disk, outside the web root",
        'Files are kept in the database',
      ],
    },
    {
      id: 'size',
      slot: 'rule',
      essential: true,
      topic: 'Size limit',
      text: 'How large may a file be?',
      why: 'Past about 100 MB, files should go straight to storage, in parts.',
      options: [
        'A file may be at most 10 MB',
        'A file may be at most 100 MB',
        'A file may be up to 5 GB, and is sent in parts that can be resumed',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each needs processing or storage of its own.',
      options: ['Editing or cropping', 'Version history', 'Virus scanning', 'Folders'],
    },
    {
      id: 'readers',
      slot: 'rule',
      topic: 'Who may download',
      text: 'Who may fetch an uploaded file?',
      why: 'An address that is hard to guess is still public.',
      options: [
        'A file can be fetched only by those who may see the record that it belongs to',
        'A file can be fetched by anyone who has its address',
      ],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of an upload',
      text: 'What proves that uploading works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'An allowed file that is uploaded can be fetched again with the same content',
        'An uploaded file shows up in its place without a reload',
      ],
    },
    {
      id: 'refused',
      slot: 'failure',
      topic: 'Refused files',
      text: 'What happens to a file that is too large, or not what its name claims?',
      why: 'The extension and the declared type are whatever the sender says.',
      options: [
        'A file over the size limit, or whose content is of a wrong type, is refused with the reason and not stored',
        'A file of a wrong type is held back for review, and one over the size limit is refused',
      ],
    },
  ],
};
